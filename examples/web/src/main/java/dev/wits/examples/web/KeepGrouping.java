package dev.wits.examples.web;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A step in TeaVM's build, for a game that must play to the last bit as on the JVM. TeaVM writes {@code a * (b / c)} and
 * {@code a + (b - c)} without their brackets, which rounds differently. This makes them {@code a * (b / c - 0)} and
 * {@code a + (b - c) * 1}, which have the same values and keep their brackets.
 */
public final class KeepGrouping implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null) {
                for (BasicBlock block : program.getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof BinaryInstruction binary
                                && binary.getOperandType() == NumericOperandType.DOUBLE) {
                            guard(binary, program);
                        }
                    }
                }
            }
        }
    }

    /** Whatever the right operand is now, TeaVM may yet put a sum or a product in its place. */
    private static void guard(BinaryInstruction binary, Program program) {
        boolean sum = binary.getOperation() == BinaryOperation.ADD;
        if (sum || binary.getOperation() == BinaryOperation.MULTIPLY) {
            DoubleConstantInstruction neutral = new DoubleConstantInstruction();
            neutral.setConstant(sum ? 1 : 0);
            neutral.setReceiver(program.createVariable());
            BinaryInstruction same = new BinaryInstruction(
                    sum ? BinaryOperation.MULTIPLY : BinaryOperation.SUBTRACT, NumericOperandType.DOUBLE);
            same.setFirstOperand(binary.getSecondOperand());
            same.setSecondOperand(neutral.getReceiver());
            same.setReceiver(program.createVariable());
            binary.insertPrevious(neutral);
            binary.insertPrevious(same);
            binary.setSecondOperand(same.getReceiver());
        }
    }
}
