/* What the readers of editors' JSON share. A member that is missing, or of the wrong kind, reads as
 * the default. Text that spells a number is one, since XML is read through these too. */
#ifndef UNCHAIN_IMAGE_JSON_H
#define UNCHAIN_IMAGE_JSON_H

#include "image/decode.h"

#include <cJSON.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

enum { UC_JSON_SIZE_MAX = 64 << 20 };

/* clang-format off */
#define EACH_JSON(item, list) \
    for (cJSON *item = uc_json_first(list); (item); (item) = (item)->next) // NOLINT(bugprone-macro-parentheses)
/* clang-format on */

static inline cJSON *uc_json_first(const cJSON *list)
{
    return list ? list->child : NULL;
}

static inline cJSON *uc_json(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

cJSON *uc_json_parse(const uint8_t *data, size_t size, uc_reason *why);

const char *uc_json_text(const cJSON *object, const char *key); /* or "" */
double uc_json_number(const cJSON *object, const char *key, double otherwise);
int uc_json_int(const cJSON *object,
                const char *key); /* rounded, and kept within a billion; or 0 */

/* A path that a file names, as it is found from here. Backslashes count as slashes. */
char *uc_path_beside(const char *file, const char *named);

#endif
