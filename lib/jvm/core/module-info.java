/** The core library is compiled as the only module, so it cannot lean on a class that it lacks. */
module java.base {
}
