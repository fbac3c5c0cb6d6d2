/* One file's unoptimised IR, while it is being rewritten. */
#ifndef UNCHAIN_SHIM_BITCODE_H
#define UNCHAIN_SHIM_BITCODE_H

#include "shim/rewrite/rewrite.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

typedef struct bitcode {
    const job *job;
    LLVMModuleRef module;
    LLVMTargetDataRef layout;
    LLVMBuilderRef builder;
    LLVMTypeRef void_type, i8, i32, i64, pointer;
    GHashTable *sites; /* "FILE:LINE" to its string constant */
} bitcode;

#define EACH_FUNCTION(f, ir)                                                                       \
    for (LLVMValueRef f = LLVMGetFirstFunction((ir)->module); f; (f) = LLVMGetNextFunction(f))
#define EACH_GLOBAL(g, ir)                                                                         \
    for (LLVMValueRef g = LLVMGetFirstGlobal((ir)->module); g; (g) = LLVMGetNextGlobal(g))

const char *name_of(LLVMValueRef value);
uint64_t size_of(const bitcode *ir, LLVMTypeRef type);
LLVMValueRef number(const bitcode *ir, uint64_t value); /* an i32 */

/* A snapshot, which stays good while instructions are added. */
GPtrArray *instructions_of(LLVMValueRef function);

/* New instructions go there, and belong to the same line of source. */
void build_before(bitcode *ir, LLVMValueRef instruction);
void build_after(bitcode *ir, LLVMValueRef instruction);

/* Calls a function of shim/abi.h. The arguments end with NULL. */
LLVMValueRef build_call(bitcode *ir, LLVMTypeRef result, const char *name, ...);

/* ---- The steps, in order ---- */

void join_loose_functions(bitcode *ir);
void rewrite_arithmetic(bitcode *ir, LLVMValueRef function);
void route_accesses(bitcode *ir, LLVMValueRef function);
void wrap_offsets(bitcode *ir, LLVMValueRef function);
void count_laps(bitcode *ir, LLVMValueRef function);
void remember_large_globals(bitcode *ir);
void fit_symbols(bitcode *ir);

#endif
