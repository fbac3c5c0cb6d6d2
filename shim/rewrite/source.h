/* Preprocessed text, with its tokens, its syntax tree and the edits that wait to be made. */
#ifndef UNCHAIN_SHIM_SOURCE_H
#define UNCHAIN_SHIM_SOURCE_H

#include "shim/rewrite/rewrite.h"

#include <clang-c/Index.h>

typedef struct span {
    unsigned start, end; /* offsets in the text */
} span;

typedef struct source {
    const job *job;
    GString *text;
    CXIndex index;
    CXTranslationUnit unit;
    GArray *tokens;  /* of span; without line markers and pragmas */
    GArray *pragmas; /* of span: whole lines */
    GArray *edits;
    bool failed;
} source;

void source_open(source *code, const job *work, GString *text);
void source_close(source *code);

/* Makes the edits, which leaves the tokens and the tree out of date until source_parse. */
void source_apply(source *code);
void source_parse(source *code);

/* ---- Tokens, by number. One that is out of range matches nothing. ---- */

int token_count(const source *code);
int token_at(const source *code, unsigned offset); /* the first that starts there or later */
span token_span(const source *code, int token);
char *token_text(const source *code, int token);
bool token_is(const source *code, int token, const char *choices); /* such as "signed unsigned" */
int token_partner(const source *code, int opening);                /* the closing bracket */

/* ---- The tree ---- */

unsigned offset_of(CXSourceLocation location);
span span_of(CXCursor cursor);
int name_token(const source *code, CXCursor cursor);
CXCursor last_child(CXCursor cursor); /* a null cursor if it has none */
enum CXTypeKind kind_of(CXCursor cursor);

/* ---- Edits. Those made earlier end up further out. ---- */

void surround(source *code, span range, const char *before, const char *after);
void insert(source *code, unsigned offset, const char *text);
void replace(source *code, span range, const char *text);

/* ---- Messages ---- */

void report(source *code, CXSourceLocation where, const char *severity, const char *message);
void refuse(source *code, unsigned offset, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* ---- The steps ---- */

void repair(source *code);
void respell_declarations(source *code);
void respell_expressions(source *code);

#endif
