/* Shares numbered tasks among threads. They are taken in order, and one that has begun is finished,
 * so the lowest failure is the same with any number of threads. */
#include "atlas/pack/job.h"

#include <stdatomic.h>

typedef struct crew {
    job *job;
    task run;
    int count;
    atomic_int next, done;
    atomic_bool stopped;
    failure *failures;
} crew;

static bool run_one(crew *self)
{
    int number = self->stopped ? self->count : self->next++;

    if (number >= self->count)
        return false;
    if ((self->failures[number] = self->run(self->job, number)))
        self->stopped = true;
    self->done++;
    return true;
}

static void *work(void *self)
{
    while (run_one(self))
        continue;
    return NULL;
}

static void report(const crew *self, uc_pack_stage stage)
{
    const uc_pack_options *options = &self->job->options;

    if (options->progress)
        options->progress(options->context, stage, self->done, self->count);
}

failure run_tasks(job *self, uc_pack_stage stage, int count, task run)
{
    int wanted = self->options.threads ? self->options.threads : (int)g_get_num_processors();
    crew all = {.job = self, .run = run, .count = count, .failures = g_new0(failure, (gsize)count)};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    failure first = NULL;
    GThread *thread;

    /* This thread is one of them, so a system that will give no more only makes the run slower. */
    for (int i = 1; i < MIN(wanted, count) && (thread = g_thread_try_new("pack", work, &all, NULL));
         i++)
        g_ptr_array_add(threads, thread);
    while (run_one(&all))
        report(&all, stage);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    report(&all, stage);
    for (int i = 0; i < count; i++) {
        if (first)
            g_free(all.failures[i]);
        else
            first = all.failures[i];
    }
    g_free(all.failures);
    return first;
}
