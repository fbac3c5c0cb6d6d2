/* The library's one entry point: the order of the steps, and what they leave to be freed. */
#include "atlas/format.h"
#include "atlas/pack/job.h"

#include <errno.h>

enum { PADDING_MAX = 256, THREADS_MAX = 256 };

failure fault(const char *path, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *raw = g_strconcat(path, ": ", cause, NULL);
    char *line = g_utf8_make_valid(raw, -1);

    for (char *c = line; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = '?';
    return line;
}

failure write_fault(const job *self)
{
    return fault(self->options.output, "cannot write it: %s", g_strerror(errno));
}

void tell(const job *self, failure line)
{
    if (self->options.notice)
        self->options.notice(self->options.context, line);
    g_free(line);
}

static bool within(int value, int max)
{
    return value >= 0 && value <= max;
}

static failure check_options(job *self)
{
    const uc_pack_options *options = &self->options;

    if (!options->folder || !options->output || !*options->output)
        return fault("uc_pack", "it needs a folder and an output");
    if (!within(options->size, UC_PAGE_SIDE_MAX) || !within(options->padding, PADDING_MAX) ||
        !within(options->threads, THREADS_MAX) || !within((int)options->format, UC_PACK_PNG) ||
        !within((int)options->layout, UC_PACK_TREE) ||
        !within(options->margin, UC_IMAGE_SIDE_MAX) || !within(options->spacing, UC_IMAGE_SIDE_MAX))
        return fault("uc_pack", "an option is out of range; see <unchain/pack.h>");
    if (!g_file_test(options->folder, G_FILE_TEST_IS_DIR))
        return fault(options->folder, "no such folder; name the one that holds the images");
    self->to_c = g_str_has_suffix(options->output, ".h") || g_str_has_suffix(options->output, ".H");
    self->options.trim |= self->to_c;
    if (self->to_c && options->format == UC_PACK_PNG)
        return fault(options->output, "C holds LZ4 pages only; leave out --format png");
    return NULL;
}

static failure survey(job *self)
{
    failure error;

    if ((error = open_output(self)) || (error = scan_inputs(self)))
        return error;
    self->result->up_to_date = !self->options.force && stamp_is_current(self);
    if (self->result->up_to_date)
        name_strays(self, stamp_time(self));
    return NULL;
}

static failure decode_from(job *self, guint first)
{
    self->first_to_decode = first;
    return first < self->sources->len
               ? run_tasks(self, UC_PACK_DECODE, (int)(self->sources->len - first), decode_source)
               : NULL;
}

static void name_idle_options(const job *self)
{
    const uc_import options = import_options(self);
    unsigned used = 0;

    for (guint i = 0; i < self->sources->len; i++)
        used |= ((source *)self->sources->pdata[i])->used;
    for (const char *idle; self->sources->len && (idle = uc_idle_option(&options, &used));)
        tell(self, fault(self->options.folder, "%s", idle));
}

static failure decode(job *self)
{
    const char *palette = self->palette_file.path;
    uc_reason why;
    failure error;

    if ((error = name_sources(self)) || (error = open_staging(self)))
        return error;
    wait_for_clock(self);
    if (palette && !uc_palette_load(&self->palette, palette, &why))
        return fault(palette, "%s", why.text);
    self->must_index = self->to_c;
    if ((error = decode_from(self, 0)))
        return error;
    name_strays(self, 0);
    add_newcomers(self);
    self->must_index |= self->sources->len > self->plain_count && art_is_indexed(self);
    if ((error = decode_from(self, self->plain_count)))
        return error;
    sift_newcomers(self);
    name_idle_options(self);
    return choose_colors(self);
}

static failure save(job *self)
{
    failure error;

    self->page_files = g_new0(GBytes *, self->pages->len + 1);
    if ((error = run_tasks(self, UC_PACK_SAVE, (int)self->pages->len * LAYER_COUNT, save_page)) ||
        (error = publish(self)))
        return error;
    if (!self->reads_elsewhere)
        write_stamp(self);
    return NULL;
}

static void free_source(void *pointer)
{
    source *self = pointer;

    g_free(self->name);
    g_free(self->animation);
    g_free(self->frames);
    g_free(self->sheet);
    g_free(self->flaw);
    g_clear_pointer(&self->tag_names, g_string_chunk_free);
    if (self->made)
        uc_image_free(self->made);
    g_free(self->made);
    g_free(self);
}

static void free_map(void *pointer)
{
    packed_map *self = pointer;

    g_free(self->name);
    g_free(self->id);
    g_clear_pointer(&self->map, tiled_free);
    tiled_blocks_free(&self->blocks);
}

static void finish(job *self)
{
    close_output(self);
    for (guint i = 0; self->page_files && i < self->pages->len; i++)
        g_bytes_unref(self->page_files[i]);
    for (guint i = 0; i < self->inputs->len; i++)
        g_free(g_array_index(self->inputs, input, i).path);
    g_free(self->palette_file.path);
    g_free(self->page_files);
    g_free(self->page_starts);
    g_clear_pointer(&self->pages, g_array_unref);
    g_array_unref(self->inputs);
    g_array_unref(self->maps);
    g_ptr_array_unref(self->sources);
    g_ptr_array_unref(self->frames);
    g_hash_table_unref(self->palettes);
    g_mutex_clear(&self->mutex);
}

bool uc_pack(const uc_pack_options *options, uc_pack_result *result)
{
    static failure (*const stages[UC_PACK_STAGE_COUNT])(job *) = {survey, decode, arrange, save};
    job self = {.options = *options,
                .result = result,
                .lock = -1,
                .spill = -1,
                .inputs = g_array_new(FALSE, FALSE, sizeof(input)),
                .maps = g_array_new(FALSE, TRUE, sizeof(packed_map)),
                .sources = g_ptr_array_new_with_free_func(free_source),
                .frames = g_ptr_array_new(),
                .palettes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                  (GDestroyNotify)g_bytes_unref, NULL)};
    g_autofree failure error = check_options(&self);

    *result = (uc_pack_result){0};
    g_mutex_init(&self.mutex);
    g_array_set_clear_func(self.maps, free_map);
    for (int stage = 0; stage < UC_PACK_STAGE_COUNT && !error && !result->up_to_date; stage++) {
        gint64 start = g_get_monotonic_time();

        error = stages[stage](&self);
        result->seconds[stage] = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    }
    finish(&self);
    if (error)
        g_strlcpy(result->error, error, sizeof result->error);
    return !error;
}
