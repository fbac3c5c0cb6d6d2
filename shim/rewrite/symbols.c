/* Fits a file's names, and its `main`, to the runtime. */
#include "shim/rewrite/bitcode.h"

#include <llvm-c/Comdat.h>
#include <string.h>

#define NATIVE_PREFIX "uc_native_" /* a header asks for the C library's own function */

static void rename_value(LLVMValueRef value, const char *name)
{
    LLVMSetValueName2(value, name, strlen(name));
}

static unsigned attribute(const char *name)
{
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

void join_loose_functions(bitcode *ir)
{
    EACH_FUNCTION (function, ir) {
        if (!g_str_has_prefix(name_of(function), LOOSE_PREFIX))
            continue;
        g_autofree char *name = g_strdup(name_of(function) + strlen(LOOSE_PREFIX));
        LLVMValueRef real = LLVMGetNamedFunction(ir->module, name);
        if (real)
            LLVMReplaceAllUsesWith(function, real);
        else
            rename_value(function, name);
    }
}

/* A caller that had no prototype may have extended 16 bits the other way. */
static void distrust_callers(LLVMValueRef function)
{
    for (unsigned i = 1; i <= LLVMCountParams(function); i++) {
        LLVMRemoveEnumAttributeAtIndex(function, i, attribute("signext"));
        LLVMRemoveEnumAttributeAtIndex(function, i, attribute("zeroext"));
    }
}

/* It stays the real `main`, so that a debugger stops in it first, and may be void or short. */
static void fit_main(bitcode *ir, LLVMValueRef function)
{
    g_autoptr(GPtrArray) all = instructions_of(function);
    unsigned first = 0;

    while (LLVMIsAAllocaInst(all->pdata[first]))
        first++;
    build_before(ir, all->pdata[first]);
    build_call(ir, ir->void_type, "uc_shim_start", NULL);

    for (unsigned i = first; i < all->len; i++) {
        LLVMValueRef end = LLVMIsAReturnInst(all->pdata[i]), code = number(ir, 0);

        if (!end)
            continue;
        build_before(ir, end);
        if (LLVMGetNumOperands(end) > 0 &&
            LLVMGetTypeKind(LLVMTypeOf(LLVMGetOperand(end, 0))) == LLVMIntegerTypeKind)
            code = LLVMBuildIntCast2(ir->builder, LLVMGetOperand(end, 0), ir->i32, true, "");
        build_call(ir, ir->void_type, "uc_shim_exit", code, NULL);
    }
}

static void add_prefix(LLVMValueRef value)
{
    static const char *const kept[] = {"uc_", "llvm.", "__ubsan_", "__asan_", "__sanitizer_"};
    const char *name = name_of(value);

    if (LLVMGetLinkage(value) == LLVMInternalLinkage || LLVMGetLinkage(value) == LLVMPrivateLinkage)
        return;
    if (g_str_has_prefix(name, NATIVE_PREFIX)) {
        g_autofree char *native = g_strdup(name + strlen(NATIVE_PREFIX));

        rename_value(value, native);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        if (g_str_has_prefix(name, kept[i]))
            return;
    g_autofree char *renamed = g_strconcat(UC_OLD_PREFIX, name, NULL);
    rename_value(value, renamed);
}

/* Old linkers merged the `int score;` of every file. Common symbols do that still, but ASan puts no
 * guards around them. So the variable is the file's own, and a weak name leads to the first. */
static void guard_common(bitcode *ir, LLVMValueRef global)
{
    g_autofree char *name = g_strconcat(UC_OLD_PREFIX, name_of(global), NULL);
    LLVMValueRef alias = LLVMAddAlias2(ir->module, LLVMGlobalGetValueType(global), 0,
                                       LLVMConstPointerNull(ir->pointer), name);

    LLVMReplaceAllUsesWith(global, alias);
    LLVMAliasSetAliasee(alias, global);
    LLVMSetLinkage(alias, LLVMWeakAnyLinkage);
    LLVMSetLinkage(global, LLVMInternalLinkage);
}

/* The linker keeps one definition for each dialect, so a mixture fails to link. */
static void state_dialect(bitcode *ir)
{
    g_autofree char *group = g_strdup_printf("uc_shim_dialect_%d", ir->job->dialect);
    LLVMValueRef dialect = LLVMAddGlobal(ir->module, ir->i32, "uc_shim_dialect");

    LLVMSetInitializer(dialect, number(ir, ir->job->dialect));
    LLVMSetGlobalConstant(dialect, true);
    LLVMSetComdat(dialect, LLVMGetOrInsertComdat(ir->module, group));
}

void fit_symbols(bitcode *ir)
{
    EACH_FUNCTION (function, ir) {
        if (!LLVMIsDeclaration(function))
            distrust_callers(function);
        if (!g_str_equal(name_of(function), "main"))
            add_prefix(function);
        else if (!LLVMIsDeclaration(function))
            fit_main(ir, function);
    }
    EACH_GLOBAL (global, ir) {
        if (ir->job->address_sanitizer && LLVMGetLinkage(global) == LLVMCommonLinkage)
            guard_common(ir, global);
        add_prefix(global);
    }
    state_dialect(ir);
}
