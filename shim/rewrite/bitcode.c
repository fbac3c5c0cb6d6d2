#include "shim/rewrite/bitcode.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/Linker.h>

const char *name_of(LLVMValueRef value)
{
    size_t length;

    return LLVMGetValueName2(value, &length);
}

uint64_t size_of(const bitcode *ir, LLVMTypeRef type)
{
    return LLVMTypeIsSized(type) ? LLVMStoreSizeOfType(ir->layout, type) : 0;
}

LLVMValueRef number(const bitcode *ir, uint64_t value)
{
    return LLVMConstInt(ir->i32, value, false);
}

GPtrArray *instructions_of(LLVMValueRef function)
{
    GPtrArray *all = g_ptr_array_new();

    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef i = LLVMGetFirstInstruction(block); i; i = LLVMGetNextInstruction(i))
            g_ptr_array_add(all, i);
    return all;
}

void build_before(bitcode *ir, LLVMValueRef instruction)
{
    LLVMPositionBuilderBefore(ir->builder, instruction);
    LLVMSetCurrentDebugLocation2(ir->builder, LLVMInstructionGetDebugLoc(instruction));
}

void build_after(bitcode *ir, LLVMValueRef instruction)
{
    LLVMPositionBuilderBefore(ir->builder, LLVMGetNextInstruction(instruction));
    LLVMSetCurrentDebugLocation2(ir->builder, LLVMInstructionGetDebugLoc(instruction));
}

LLVMValueRef build_call(bitcode *ir, LLVMTypeRef result, const char *name, ...)
{
    LLVMValueRef arguments[4], function = LLVMGetNamedFunction(ir->module, name);
    LLVMTypeRef types[G_N_ELEMENTS(arguments)];
    unsigned count = 0;
    va_list list;

    va_start(list, name);
    for (LLVMValueRef argument; (argument = va_arg(list, LLVMValueRef)); count++) {
        g_assert(count < G_N_ELEMENTS(arguments));
        arguments[count] = argument;
        types[count] = LLVMTypeOf(argument);
    }
    va_end(list);

    LLVMTypeRef type = LLVMFunctionType(result, types, count, false);
    if (!function)
        function = LLVMAddFunction(ir->module, name, type);
    return LLVMBuildCall2(ir->builder, type, function, arguments, count, "");
}

static LLVMModuleRef read_module(const char *path)
{
    LLVMMemoryBufferRef bytes;
    LLVMModuleRef module;
    char *problem;

    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &bytes, &problem))
        fail("%s: %s", path, problem);
    if (LLVMParseBitcode2(bytes, &module))
        fail("%s is not bitcode that this LLVM can read; build Unchain again", path);
    LLVMDisposeMemoryBuffer(bytes);
    return module;
}

static void add_inline_checks(bitcode *ir)
{
    g_autofree char *path =
        own_path(ir->job->dos ? "unchain/inline-dos.bc" : "unchain/inline-host.bc");

    if (LLVMLinkModules2(ir->module, read_module(path)))
        fail("%s does not suit this compiler; build Unchain again", path);
    EACH_FUNCTION (function, ir)
        if (g_str_has_prefix(name_of(function), "uc_inline_"))
            LLVMSetLinkage(function, LLVMInternalLinkage);
}

void rewrite_bitcode(const job *work, const char *path)
{
    LLVMModuleRef module = read_module(path);
    bitcode ir = {
        .job = work,
        .module = module,
        .layout = LLVMGetModuleDataLayout(module),
        .builder = LLVMCreateBuilder(),
        .void_type = LLVMVoidType(),
        .i8 = LLVMInt8Type(),
        .i32 = LLVMInt32Type(),
        .i64 = LLVMInt64Type(),
        .pointer = LLVMPointerTypeInContext(LLVMGetGlobalContext(), 0),
        .sites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };

    join_loose_functions(&ir);
    EACH_FUNCTION (function, &ir) {
        rewrite_arithmetic(&ir, function);
        route_accesses(&ir, function);
        if (work->dialect == UC_TURBO)
            wrap_offsets(&ir, function);
        count_laps(&ir, function);
    }
    if (work->dialect == UC_TURBO)
        remember_large_globals(&ir);
    fit_symbols(&ir);
    add_inline_checks(&ir);

    if (LLVMWriteBitcodeToFile(module, path))
        fail("%s cannot be written; make room in TMPDIR", path);
    g_hash_table_unref(ir.sites);
    LLVMDisposeBuilder(ir.builder);
    LLVMDisposeModule(module);
}
