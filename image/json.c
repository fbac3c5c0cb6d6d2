#include "image/json.h"

#include <math.h>

cJSON *uc_json_parse(const uint8_t *data, size_t size, uc_reason *why)
{
    const char *text = (const char *)data, *end = text;
    cJSON *root =
        size <= UC_JSON_SIZE_MAX ? cJSON_ParseWithLengthOpts(text, size, &end, false) : NULL;
    int line = 1;

    for (; !root && text < end; text++)
        line += *text == '\n';
    if (!root)
        uc_refuse(why, "line %d: it is not JSON of under 64 MB; export it again", line);
    return root;
}

const char *uc_json_text(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(uc_json(object, key));

    return text ? text : "";
}

double uc_json_number(const cJSON *object, const char *key, double otherwise)
{
    const cJSON *value = uc_json(object, key);
    const double number = cJSON_IsString(value) ? g_ascii_strtod(value->valuestring, NULL)
                          : cJSON_IsBool(value) ? cJSON_IsTrue(value)
                                                : cJSON_GetNumberValue(value);

    return isfinite(number) ? number : otherwise;
}

int uc_json_int(const cJSON *object, const char *key)
{
    return (int)lround(fmax(-1e9, fmin(uc_json_number(object, key, 0), 1e9)));
}

char *uc_path_beside(const char *file, const char *named)
{
    g_autofree char *folder = g_path_get_dirname(file),
                    *path = g_strdelimit(g_strdup(named), "\\", '/');

    return g_path_is_absolute(path) ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}
