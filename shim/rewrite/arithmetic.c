/* The two corners of old arithmetic that a cast in the source cannot reach. */
#include "shim/rewrite/bitcode.h"

/* The old compilers converted to a long and kept the low bits, so (int)40000.0 has a meaning. */
static void convert_by_way_of_long(bitcode *ir, LLVMValueRef conversion)
{
    LLVMTypeRef type = LLVMTypeOf(conversion);

    if (LLVMGetIntTypeWidth(type) >= 64)
        return;
    build_before(ir, conversion);
    LLVMValueRef wide = LLVMBuildFPToSI(ir->builder, LLVMGetOperand(conversion, 0), ir->i64, "");
    LLVMValueRef fixed = LLVMBuildFreeze(ir->builder, wide, "");
    LLVMReplaceAllUsesWith(conversion, LLVMBuildTrunc(ir->builder, fixed, type, ""));
    LLVMInstructionEraseFromParent(conversion);
}

/* See mark_unsigned_division. A long dividend never comes with a marked divisor. */
static void divide_as_unsigned(bitcode *ir, LLVMValueRef mark)
{
    for (LLVMUseRef use = LLVMGetFirstUse(mark); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef division = LLVMGetUser(use);
        LLVMOpcode opcode = LLVMGetInstructionOpcode(division);

        if (opcode == LLVMSDiv || opcode == LLVMSRem) {
            build_before(ir, division);
            LLVMSetOperand(
                division, 0,
                LLVMBuildAnd(ir->builder, LLVMGetOperand(division, 0), number(ir, 0xFFFF), ""));
        }
    }
    LLVMReplaceAllUsesWith(mark, LLVMGetOperand(mark, 0));
    LLVMInstructionEraseFromParent(mark);
}

void rewrite_arithmetic(bitcode *ir, LLVMValueRef function)
{
    g_autoptr(GPtrArray) all = instructions_of(function);

    for (unsigned i = 0; i < all->len; i++) {
        LLVMValueRef instruction = all->pdata[i];

        if (LLVMIsAFPToSIInst(instruction) || LLVMIsAFPToUIInst(instruction))
            convert_by_way_of_long(ir, instruction);
        else if (LLVMIsACallInst(instruction) &&
                 g_str_equal(name_of(LLVMGetCalledValue(instruction)), UNSIGNED_DIVISOR))
            divide_as_unsigned(ir, instruction);
    }
}
