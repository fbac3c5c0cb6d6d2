/* Routes memory accesses to the seam, and makes loops advance the clock.
 *
 * This is done before any optimisation, because a write to the card is not a write to memory:
 * none may be merged or dropped, and a read matters even if its value does not. */
#include "shim/rewrite/bitcode.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static bool is_offset(LLVMValueRef pointer)
{
    return LLVMIsAGetElementPtrInst(pointer) ||
           (LLVMIsAConstantExpr(pointer) && LLVMGetConstOpcode(pointer) == LLVMGetElementPtr);
}

/* A variable, or a part of one, cannot be DOS memory. */
static bool is_variable(LLVMValueRef pointer)
{
    while (is_offset(pointer))
        pointer = LLVMGetOperand(pointer, 0);
    return LLVMIsAAllocaInst(pointer) || LLVMIsAGlobalValue(pointer);
}

static LLVMValueRef site_of(bitcode *ir, LLVMValueRef instruction)
{
    unsigned length = 0;
    const char *file = LLVMGetDebugLocFilename(instruction, &length);
    char *text =
        g_strdup_printf("%.*s:%u", (int)length, file ? file : "", LLVMGetDebugLocLine(instruction));
    LLVMValueRef site = g_hash_table_lookup(ir->sites, text);

    if (!site)
        site = LLVMBuildGlobalString(ir->builder, text, "site");
    g_hash_table_insert(ir->sites, text, site);
    return site;
}

static void route_read(bitcode *ir, LLVMValueRef reader, unsigned operand, LLVMTypeRef type)
{
    LLVMValueRef pointer = LLVMGetOperand(reader, operand);

    build_before(ir, reader);
    LLVMSetOperand(reader, operand,
                   build_call(ir, ir->pointer, "uc_inline_load_from", pointer,
                              number(ir, size_of(ir, type)), site_of(ir, reader), NULL));
}

static void route_store(bitcode *ir, LLVMValueRef store)
{
    LLVMValueRef pointer = LLVMGetOperand(store, 1);
    uint64_t size = size_of(ir, LLVMTypeOf(LLVMGetOperand(store, 0)));

    build_before(ir, store);
    LLVMSetOperand(store, 1, build_call(ir, ir->pointer, "uc_inline_store_to", pointer, NULL));
    build_after(ir, store);
    build_call(ir, ir->void_type, "uc_inline_stored", pointer, number(ir, size), site_of(ir, store),
               NULL);
}

static void route_load_or_store(bitcode *ir, LLVMValueRef access)
{
    bool store = LLVMIsAStoreInst(access);

    if (is_variable(LLVMGetOperand(access, store)))
        return;
    if (ir->job->dos)
        LLVMSetVolatile(access, true);
    else if (store)
        route_store(ir, access);
    else
        route_read(ir, access, 0, LLVMTypeOf(access));
}

static void leave_site(bitcode *ir, LLVMValueRef call)
{
    LLVMValueRef latest = LLVMGetNamedGlobal(ir->module, "uc_shim_site");

    if (!latest)
        latest = LLVMAddGlobal(ir->module, ir->pointer, "uc_shim_site");
    build_before(ir, call);
    LLVMBuildStore(ir->builder, site_of(ir, call), latest);
}

/* The compiler's own memcpy and memset, as in the assignment of a struct. */
static void route_block(bitcode *ir, LLVMValueRef call)
{
    LLVMValueRef to = LLVMGetOperand(call, 0), from = LLVMGetOperand(call, 1);
    bool fill = LLVMIsAMemSetInst(call);

    if (is_variable(to) && (fill || is_variable(from)))
        return;
    leave_site(ir, call);
    if (fill)
        from = LLVMBuildZExt(ir->builder, from, ir->i32, "");
    build_call(ir, ir->pointer, fill ? "uc_shim_fill" : "uc_shim_copy", to, from,
               LLVMGetOperand(call, 2), NULL);
    LLVMInstructionEraseFromParent(call);
}

static void route_call(bitcode *ir, LLVMValueRef call)
{
    unsigned by_value = LLVMGetEnumAttributeKindForName("byval", strlen("byval"));
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(call));

    for (unsigned i = 0; i < LLVMGetNumArgOperands(call) && !ir->job->dos; i++) {
        LLVMAttributeRef copied = LLVMGetCallSiteEnumAttribute(call, i + 1, by_value);

        if (copied && !is_variable(LLVMGetOperand(call, i)))
            route_read(ir, call, i, LLVMGetTypeAttributeValue(copied));
    }
    if (callee && LLVMIsDeclaration(callee) && !LLVMGetIntrinsicID(callee))
        leave_site(ir, call);
}

void route_accesses(bitcode *ir, LLVMValueRef function)
{
    g_autoptr(GPtrArray) all = instructions_of(function);

    for (unsigned i = 0; i < all->len; i++) {
        LLVMValueRef instruction = all->pdata[i];

        if (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction))
            route_load_or_store(ir, instruction);
        else if (LLVMIsAMemIntrinsic(instruction))
            route_block(ir, instruction);
        else if (LLVMIsACallInst(instruction))
            route_call(ir, instruction);
    }
}

/* Every loop, even one made of gotos, has a branch to a block that is no later than its own. */
void count_laps(bitcode *ir, LLVMValueRef function)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new(NULL, NULL);

    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(block);
        bool backwards = false;

        g_hash_table_add(earlier, block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
            backwards |= g_hash_table_contains(earlier, LLVMGetSuccessor(branch, i));
        if (backwards) {
            build_before(ir, branch);
            build_call(ir, ir->void_type, "uc_inline_lap", NULL);
        }
    }
}
