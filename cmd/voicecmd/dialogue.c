#include "voicecmd/dialogue.h"

#include "base/fields.h"
#include "base/kind.h"
#include "common/allocation.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int FATAL[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};

/* Static, for the signal handler. */
static atomic_int running_group;
static struct sigaction earlier[GW_COUNT(FATAL)];

/* A service has its own process group, which the terminal's signals do not reach. */
static void end_service(void) {
    const int group = running_group;
    if (group > 0)
        (void)kill(-group, SIGKILL);
}

static void end_service_and_die(int signal_number) {
    end_service();
    for (size_t i = 0; i < GW_COUNT(FATAL); i++)
        (void)sigaction(FATAL[i], &earlier[i], NULL);
    (void)raise(signal_number);
}

/* Services also find the tools that lie beside this one. */
static void prepare_for_services(void) {
    const struct sigaction action = {.sa_handler = end_service_and_die};
    for (size_t i = 0; i < GW_COUNT(FATAL); i++)
        if (sigaction(FATAL[i], NULL, &earlier[i]) == 0 && earlier[i].sa_handler != SIG_IGN)
            (void)sigaction(FATAL[i], &action, NULL);
    gw_before_giving_up(end_service);
    (void)signal(SIGCHLD, SIG_DFL);
    char self[PATH_MAX] = "";
    const char *const name =
        readlink("/proc/self/exe", self, sizeof self - 1) > 0 ? strrchr(self, '/') : NULL;
    const char *const path = getenv("PATH");
    GW_DEFER(gw_writer_free) gw_writer longer = {0};
    if (!name)
        return;
    gw_put_format(&longer, "%s:%.*s", path && *path ? path : "/usr/bin:/bin", (int)(name - self), self);
    (void)setenv("PATH", gw_writer_text(&longer), 1);
}

/* The caller holds the lock. */
static void show_status(gw_dialogue *dialogue, bool is_showing) {
    gw_error nowhere_to_say;
    if (dialogue->is_showing)
        gw_put(&dialogue->call->log, "\r\033[K");
    dialogue->is_showing = is_showing && dialogue->has_status_line;
    if (dialogue->is_showing)
        gw_put_format(&dialogue->call->log, "[%s] ", gw_listener_state_name(dialogue->shown));
    (void)gw_writer_flush(&dialogue->call->log, &nowhere_to_say);
}

static void report(gw_dialogue *dialogue, const gw_error *message, gw_status status) {
    (void)pthread_mutex_lock(&dialogue->lock);
    const bool was_showing = dialogue->is_showing;
    show_status(dialogue, false);
    gw_report(dialogue->call, message);
    dialogue->call->status = gw_worse(dialogue->call->status, status);
    show_status(dialogue, was_showing);
    (void)pthread_mutex_unlock(&dialogue->lock);
}

void gw_dialogue_note(gw_dialogue *dialogue, const gw_error *message) {
    report(dialogue, message, GW_YES);
}

static void deliver(void *context, gw_errand *errand) {
    gw_dialogue *const dialogue = context;
    gw_call *const call = dialogue->call;
    gw_error failure;
    (void)pthread_mutex_lock(&dialogue->lock);
    const bool was_showing = dialogue->is_showing;
    gw_put(&call->log, was_showing ? "\r\033[K" : "");
    gw_put_bytes(&call->log, errand->complaints.bytes, errand->complaints.size);
    dialogue->is_showing = false;
    show_status(dialogue, false);
    gw_put_bytes(&call->out, errand->reply.bytes, errand->reply.size);
    dialogue->has_lost_reply = !gw_writer_flush(&call->out, &failure);
    show_status(dialogue, was_showing);
    (void)pthread_mutex_unlock(&dialogue->lock);
    if (errand->has_failed)
        report(dialogue, &errand->failure, GW_NO);
    if (dialogue->speak && errand->reply.size &&
        !dialogue->speak(dialogue->speaker, gw_writer_text(&errand->reply), &running_group, &failure))
        report(dialogue, &failure, GW_TROUBLE);
}

/* It is appended to, and a private one is closed to others even if it was there before. */
static bool open_record(gw_writer *writer, const char *path, const char *header, bool is_private,
                        gw_error *error) {
    struct stat about;
    if (!path)
        return true;
    const int descriptor = strcmp(path, "-") == 0 ? dup(STDOUT_FILENO)
                                                  : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC,
                                                         is_private ? 0600 : 0666);
    if (descriptor >= 0)
        *writer = gw_writer_to(descriptor, path);
    if (descriptor < 0 || fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0 || fstat(descriptor, &about) != 0 ||
        (is_private && S_ISREG(about.st_mode) && fchmod(descriptor, 0600) != 0))
        return GW_FAIL_AT(error, path, 0, "cannot write it%s: %s", is_private ? " privately" : "",
                          strerror(errno));
    gw_put(writer, about.st_size ? "" : header);
    return true;
}

static void enter(gw_dialogue *dialogue, gw_listener_state state, const gw_service *service) {
    if (dialogue->events.name && state != dialogue->state) {
        gw_put_format(&dialogue->events, "%ld\t%s\t", dialogue->count, gw_listener_state_name(state));
        gw_put_field(&dialogue->events, service ? service->name : "-", '\t');
        gw_put_char(&dialogue->events, '\n');
    }
    dialogue->state = state;
}

bool gw_dialogue_open(gw_dialogue *dialogue, gw_call *call, gw_keeper *keeper, gw_error *error) {
    const char *const terminal = getenv("TERM");
    *dialogue =
        (gw_dialogue){.call = call,
                      .keeper = keeper,
                      .listener = keeper->listener,
                      .worker = {.done = deliver, .context = dialogue, .group = &running_group},
                      .state = GW_STATE_LISTENING,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .is_open = true,
                      .has_status_line = isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0};
    if (!open_record(&dialogue->events, gw_option_text(call, 'e'), "heard\tstate\tservice\n", false, error) ||
        !open_record(&dialogue->diary, gw_option_text(call, 'l'), GW_HEARD_HEADER, true, error))
        return false;
    enter(dialogue, GW_STATE_SLEEP, NULL);
    if (keeper->listener->is_off)
        report(dialogue, &(gw_error){.cause = "listening is off; -c on switches it on"}, GW_YES);
    if (keeper->is_dry) {
        gw_put(&call->out, GW_HEARD_HEADER);
        return true;
    }
    prepare_for_services();
    return gw_errand_worker_start(&dialogue->worker, error);
}

void gw_dialogue_close(gw_dialogue *dialogue) {
    if (!dialogue->is_open)
        return;
    gw_writer *const records[] = {&dialogue->events, &dialogue->diary};
    for (size_t i = 0; i < GW_COUNT(records); i++) {
        gw_error failure;
        if (!records[i]->failure && !gw_writer_flush(records[i], &failure))
            report(dialogue, &failure, GW_TROUBLE);
        if (records[i]->name)
            (void)close(records[i]->descriptor);
        gw_writer_free(records[i]);
    }
    gw_errand_worker_finish(&dialogue->worker);
    show_status(dialogue, false);
    gw_writer_free(&dialogue->scratch);
    dialogue->is_open = false;
}

static void put_names(gw_writer *writer, const gw_services *services) {
    for (size_t i = 0; i < services->list.count; i++)
        if (services->list.items[i].is_on && services->list.items[i].action == GW_CONTROL_NONE)
            gw_put_format(writer, "%s%s", writer->size ? ", " : "", services->list.items[i].name);
}

/* The listener's own actions take effect at once, so that the next utterance meets them. */
static bool act(gw_dialogue *dialogue, const gw_heard *heard, gw_error *error) {
    const gw_services *const services = dialogue->listener->services;
    const gw_service *const service = heard->match.service;
    if (service && gw_control_is_kept(service->action)) {
        const char *const value = gw_slot_value(heard->match.slots, "value", strlen("value"));
        if (!gw_keeper_change(dialogue->keeper, service->action, value ? value : "", error))
            return false;
    }
    if (dialogue->keeper->is_dry || heard->state == GW_STATE_SLEEP || (!service && !heard->has_name))
        return true;
    GW_DEFER(gw_errand_free) gw_errand errand = {0};
    if (service && !gw_errand_prepare(&errand, services, &heard->match, heard->sentence, error))
        return false;
    if (heard->state == GW_STATE_WAKE)
        gw_put(&errand.reply, dialogue->listener->answer);
    else if (!service)
        gw_put(&errand.reply, services->sorry ? services->sorry : "Sorry, I did not understand that.");
    else if (service->action == GW_CONTROL_LIST)
        put_names(&errand.reply, services);
    gw_errand_worker_add(&dialogue->worker, &errand);
    return true;
}

static void settle_state(gw_dialogue *dialogue, double now) {
    enter(dialogue, gw_listener_is_awake(dialogue->listener, now) ? GW_STATE_LISTENING : GW_STATE_SLEEP,
          NULL);
}

static void report_at(gw_dialogue *dialogue, gw_error *fault, const char *source, long line,
                      gw_status status) {
    (void)gw_error_locate(fault, source, line);
    report(dialogue, fault, status);
}

void gw_dialogue_hear(gw_dialogue *dialogue, const char *utterance, double now, const char *source,
                      long line) {
    gw_error fault;
    gw_heard heard;
    if (!gw_keeper_refresh(dialogue->keeper, &fault))
        report(dialogue, &fault, GW_TROUBLE);
    settle_state(dialogue, now);
    dialogue->count++;
    if (!gw_listener_hear(dialogue->listener, utterance, now, &heard, &fault)) {
        report_at(dialogue, &fault, source, line, GW_TROUBLE);
        utterance = "";
        heard = (gw_heard){.state = dialogue->state, .sentence = "", .match.slots = ""};
    }
    if (dialogue->keeper->is_dry)
        gw_put_heard(&dialogue->call->out, utterance, &heard, &dialogue->scratch);
    if (heard.state == GW_STATE_SLEEP)
        return;
    if (dialogue->diary.name && *utterance)
        gw_put_heard(&dialogue->diary, utterance, &heard, &dialogue->scratch);
    if (heard.has_name)
        enter(dialogue, GW_STATE_WAKE, NULL);
    if (*heard.sentence)
        enter(dialogue, GW_STATE_ANALYSING, heard.match.service);
    if (!act(dialogue, &heard, &fault))
        report_at(dialogue, &fault, source, line, GW_NO);
    settle_state(dialogue, now);
}

bool gw_dialogue_idle(gw_dialogue *dialogue, double now, gw_error *error) {
    settle_state(dialogue, now);
    if (!gw_writer_flush(&dialogue->diary, error))
        return false;
    /* A worker that is stuck on a full pipe holds the lock, and must not stop the listening. */
    if (!dialogue->keeper->is_dry && !dialogue->has_status_line)
        return gw_writer_flush(&dialogue->events, error);
    (void)pthread_mutex_lock(&dialogue->lock);
    show_status(dialogue, false);
    const bool ok = gw_writer_flush(&dialogue->call->out, error) && gw_writer_flush(&dialogue->events, error);
    dialogue->shown = dialogue->state;
    show_status(dialogue, true);
    (void)pthread_mutex_unlock(&dialogue->lock);
    return ok;
}

static bool await_line(gw_dialogue *dialogue, gw_reader *reader, bool is_live, double lines,
                       gw_error *error) {
    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    if (reader->at_end || memchr(gw_reader_bytes(reader), '\n', gw_reader_buffered(reader)))
        return true;
    for (;;) {
        const double now = is_live ? gw_seconds_now() : lines;
        if (!gw_dialogue_idle(dialogue, now, error))
            return false;
        if (!is_live || dialogue->state == GW_STATE_SLEEP ||
            poll(&input, 1, (int)((dialogue->listener->awake_until - now) * 1000) + 1) > 0)
            return true;
    }
}

static bool check_kind(gw_reader *reader, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return false;
    if (gw_reader_starts_with(reader, "RIFF") &&
        memchr(gw_reader_bytes(reader), '\0', gw_reader_buffered(reader)))
        return GW_FAIL_AT(error, reader->name, 0, "this is sound; give it with -a");
    const bool is_ours = gw_reader_starts_with(reader, "groundwork ") && gw_describe_kind(reader);
    return !(is_ours || gw_is_binary_kind(reader)) || gw_wrong_kind(reader, "lines of text", error);
}

bool gw_dialogue_read(gw_dialogue *dialogue, gw_reader *reader, bool is_live, gw_error *error) {
    if (!is_live)
        dialogue->listener->awake_for = dialogue->listener->services->awake_lines;
    for (double lines = 0; !dialogue->has_lost_reply;) {
        char *line = "";
        if (!await_line(dialogue, reader, is_live, lines, error) ||
            (!reader->line && !check_kind(reader, error)))
            return false;
        const long before = reader->line;
        const gw_step step = gw_reader_line(reader, &line, error);
        if (step == GW_END || (step == GW_FAILED && (!before || reader->line == before)))
            return step == GW_END;
        if (step == GW_FAILED) {
            report(dialogue, error, GW_TROUBLE);
            line = "";
        }
        lines += line[strspn(line, " \t")] != '\0';
        gw_dialogue_hear(dialogue, line, is_live ? gw_seconds_now() : lines, reader->name, reader->line);
    }
    return true;
}
