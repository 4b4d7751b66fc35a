package groundwork;

/** Something of the host's, which its native methods know by number. They trust that number. */
abstract class Subject {
    final int index;

    Subject(int index) {
        this.index = index;
    }
}
