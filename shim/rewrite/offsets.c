/* Makes offsets wrap at 64 KB.
 *
 * With a 16-bit int, `buffer[y * 320 + x]` is negative from row 103 on, and works only because an
 * offset has 16 bits too. So pointer arithmetic that may take a long step asks the runtime, which
 * is told of every object that is large enough for the question to arise. */
#include "shim/rewrite/bitcode.h"

static uint64_t variable_size(const bitcode *ir, LLVMValueRef pointer)
{
    if (LLVMIsAGlobalVariable(pointer))
        return size_of(ir, LLVMGlobalGetValueType(pointer));
    if (LLVMIsAAllocaInst(pointer) && LLVMIsAConstantInt(LLVMGetOperand(pointer, 0)))
        return size_of(ir, LLVMGetAllocatedType(pointer));
    return 0;
}

/* Fields, `p++` and the like. */
static bool is_short_step(const bitcode *ir, LLVMValueRef step)
{
    int64_t stride = (int64_t)size_of(ir, LLVMGetGEPSourceElementType(step));

    for (int i = 1; i < LLVMGetNumOperands(step); i++) {
        LLVMValueRef index = LLVMIsAConstantInt(LLVMGetOperand(step, (unsigned)i));

        if (!index)
            return false;
        int64_t value = LLVMConstIntGetSExtValue(index);
        if (value < -1 || (i == 1 && value * stride >= UC_LARGE_OBJECT))
            return false;
    }
    return true;
}

static bool may_wrap(const bitcode *ir, LLVMValueRef step)
{
    uint64_t size = variable_size(ir, LLVMGetOperand(step, 0));

    return (size == 0 || size >= UC_LARGE_OBJECT) && !is_short_step(ir, step);
}

static void wrap_step(bitcode *ir, LLVMValueRef step)
{
    build_after(ir, step);
    LLVMValueRef wrapped =
        build_call(ir, ir->pointer, "uc_inline_step", LLVMGetOperand(step, 0), step, NULL);
    LLVMReplaceAllUsesWith(step, wrapped);
    LLVMSetOperand(wrapped, 1, step);
}

/* The compiler has folded `&buffer[150 * 320]` into an operand. */
static void wrap_constant_steps(bitcode *ir, LLVMValueRef user)
{
    for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(user); i++) {
        LLVMValueRef step = LLVMIsAConstantExpr(LLVMGetOperand(user, i));

        if (step && LLVMGetConstOpcode(step) == LLVMGetElementPtr && may_wrap(ir, step)) {
            build_before(ir, user);
            LLVMSetOperand(
                user, i,
                build_call(ir, ir->pointer, "uc_inline_step", LLVMGetOperand(step, 0), step, NULL));
        }
    }
}

static void build_remember(bitcode *ir, LLVMValueRef variable)
{
    build_call(ir, ir->void_type, "uc_shim_remember", variable,
               number(ir, variable_size(ir, variable)), NULL);
}

static void remember_local(bitcode *ir, LLVMValueRef local, const GPtrArray *all)
{
    LLVMValueRef last_local = local;

    while (LLVMIsAAllocaInst(LLVMGetNextInstruction(last_local)))
        last_local = LLVMGetNextInstruction(last_local);
    build_after(ir, last_local);
    build_remember(ir, local);
    for (unsigned i = 0; i < all->len; i++) {
        if (LLVMIsAReturnInst(all->pdata[i])) {
            build_before(ir, all->pdata[i]);
            build_call(ir, ir->void_type, "uc_shim_forget", local, NULL);
        }
    }
}

void wrap_offsets(bitcode *ir, LLVMValueRef function)
{
    g_autoptr(GPtrArray) all = instructions_of(function);

    for (unsigned i = 0; i < all->len; i++) {
        LLVMValueRef instruction = all->pdata[i];

        if (!LLVMIsAPHINode(instruction))
            wrap_constant_steps(ir, instruction);
        if (LLVMIsAGetElementPtrInst(instruction) && may_wrap(ir, instruction))
            wrap_step(ir, instruction);
        else if (variable_size(ir, instruction) >= UC_LARGE_OBJECT)
            remember_local(ir, instruction, all);
    }
}

/* Each file lists its own in one section, which the linker gathers and the runtime reads. */
void remember_large_globals(bitcode *ir)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();

    EACH_GLOBAL (global, ir) {
        uint64_t size = variable_size(ir, global);
        LLVMValueRef fields[] = {global, LLVMConstInt(LLVMIntPtrType(ir->layout), size, false)};

        if (!LLVMIsDeclaration(global) && size >= UC_LARGE_OBJECT)
            g_ptr_array_add(entries, LLVMConstStruct(fields, G_N_ELEMENTS(fields), false));
    }
    if (entries->len == 0)
        return;

    LLVMValueRef table = LLVMConstArray2(LLVMTypeOf(entries->pdata[0]),
                                         (LLVMValueRef *)entries->pdata, entries->len);
    LLVMValueRef list = LLVMAddGlobal(ir->module, LLVMTypeOf(table), "uc_own_large_globals");
    LLVMSetInitializer(list, table);
    LLVMSetLinkage(list, LLVMInternalLinkage);
    LLVMSetSection(list, "uc_large_globals");
    LLVMSetAlignment(list, LLVMPointerSize(ir->layout));

    LLVMValueRef kept = LLVMConstArray2(ir->pointer, &list, 1);
    LLVMValueRef used = LLVMAddGlobal(ir->module, LLVMTypeOf(kept), "llvm.used");
    LLVMSetInitializer(used, kept);
    LLVMSetLinkage(used, LLVMAppendingLinkage);
    LLVMSetSection(used, "llvm.metadata");
}
