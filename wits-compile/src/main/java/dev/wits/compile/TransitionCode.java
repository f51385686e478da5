package dev.wits.compile;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Type.INT_TYPE;

import dev.wits.core.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.objectweb.asm.Label;

/** Writes how a chart asks its transitions and takes one, as {@code MachinePart.decide} and {@code move} do. */
final class TransitionCode {
    private final Code code;
    private final LifecycleCode lifecycle;
    private final Node top;
    private final Node machine;
    private final Node state;
    /** Where each condition's exception is caught, so that its transition can be named. */
    private final Map<Label, Object> handlers = new LinkedHashMap<>();

    private TransitionCode(Code code, Node top, Node state) {
        this.code = code;
        this.top = top;
        this.state = state;
        machine = Objects.requireNonNull(state.parent);
        lifecycle = new LifecycleCode(code);
    }

    /** Takes the first enabled transition from a state or from one within it, and pushes whether there was one. */
    static Code decide(Code code, Node top, Node state) {
        return code.helper("decide" + state.id, boolean.class, other -> new TransitionCode(other, top, state).decide());
    }

    private void decide() {
        if (state.status("result") == Status.RUNNING) {
            Target own = new Target();
            for (Object transition : machine.array("anyStatePolled")) {
                ifEnabled(transition, () -> {
                    code.entered(targetOf(transition)).jumpIf(IFNE, own);
                    take(transition);
                });
            }
            code.place(own);
            Target nested = new Target();
            ifMustStay(nested);
            for (Object transition : state.array("polled")) {
                ifEnabled(transition, () -> take(transition));
            }
            code.place(nested);
            Node inner = state.node("inner");
            if (inner != null) {
                decideWithin(inner);
            }
        }
        code.number(0).op(IRETURN);
        handlers.forEach((handler, transition) -> {
            code.raw().visitLabel(handler);
            code.constant(transition, transition.getClass()).mind().call(transition.getClass(), "blame", 1);
            code.op(ATHROW);
        });
    }

    private void decideWithin(Node inner) {
        Target none = new Target();
        List<Target> states = Target.forChildren(inner);
        code.slot(inner.number("lastingBase")).select(1, states, none);
        for (int i = 0; i < states.size(); i++) {
            code.place(states.get(i));
            code.entered(inner.children.get(i)).jumpIf(IFEQ, none);
            decide(code, top, inner.children.get(i)).op(IRETURN);
        }
        code.place(none);
    }

    private void ifEnabled(Object transition, Runnable then) {
        Object check = Engine.readNullable(transition, "check");
        Object interval = Engine.readNullable(transition, "interval");
        if (check != null) {
            Label start = new Label();
            Label end = new Label();
            Label handler = new Label();
            handlers.put(handler, transition);
            code.raw().visitTryCatchBlock(start, end, handler, null);
            code.raw().visitLabel(start);
            new CallbackCode(code).check(check, state).raw().visitLabel(end);
            code.unless(IFEQ, then);
        } else if (interval != null) {
            lifecycle.overdue(state, interval).unless(IFLT, then);
        } else {
            String trigger = ((Enum<?>) Engine.read(Engine.read(transition, "rule"), "trigger")).name();
            code.slot(state.cell("RESULT"));
            code.unless(trigger.equals("DONE") ? IFEQ : trigger.equals("SUCCEEDED") ? IFLE : IFGE, then);
        }
    }

    private Node targetOf(Object transition) {
        return state.nodeOf(Engine.read(transition, "target"));
    }

    /** Only a move between siblings is spelt out. */
    private void take(Object transition) {
        Node target = targetOf(transition);
        Runnable interpreted = () -> {
            code.part(machine).mind().part(state).constant(transition, transition.getClass());
            code.call(machine.part.getClass(), "take", 3);
        };
        if (target.parent != machine || Engine.read(transition, "history") != Engine.noHistory()) {
            interpreted.run();
        } else {
            lifecycle.watched().either(interpreted, () -> {
                callLeave();
                callEnter(target, () -> code.number((Integer) Engine.read(transition, "cause")));
            });
        }
        code.number(1).op(IRETURN);
    }

    /** Goes to the state that {@code goTo} has named, if the chart may, and pushes whether it did. */
    static Code takeRequest(Code code, Node top) {
        return code.helper("request" + top.id, boolean.class, other -> writeRequest(other, top));
    }

    /** Only a move between the top machine's own states is spelt out, from one that holds no other. */
    private static void writeRequest(Code code, Node top) {
        Target interpreted = new Target();
        Target fromSibling = new Target();
        Target left = new Target();
        int request = code.slot(top.cell("REQUEST")).keep(INT_TYPE);
        int cause = code.number(0).keep(INT_TYPE);
        LifecycleCode lifecycle = new LifecycleCode(code);
        lifecycle.watched().jumpIf(IFNE, interpreted);
        code.local(INT_TYPE, request).select(byId(top, unused -> fromSibling), interpreted);
        code.place(fromSibling);
        List<Target> sources = Target.forChildren(top);
        code.slot(top.number("lastingBase")).select(1, sources, interpreted);
        for (Node source : top.children) {
            code.place(sources.get(source.number("index")));
            if (source.get("inner") != null || source.status("result") != Status.RUNNING) {
                code.jump(interpreted);
                continue;
            }
            code.local(INT_TYPE, request).number(source.id).jumpIf(IF_ICMPEQ, interpreted);
            TransitionCode from = new TransitionCode(code, top, source);
            from.ifMustStay(interpreted);
            from.callLeave();
            code.number(-source.id).setLocal(INT_TYPE, cause);
            code.jump(left);
        }
        if (code.place(left)) {
            SortedMap<Integer, Target> targets = byId(top, unused -> new Target());
            code.local(INT_TYPE, request).select(targets, interpreted);
            targets.forEach((id, target) -> {
                Node state = top.all.get(id);
                code.place(target);
                new TransitionCode(code, top, state).callEnter(state, () -> code.local(INT_TYPE, cause));
                code.number(1).op(IRETURN);
            });
        }
        code.place(interpreted);
        code.interpret(top, "takeRequest").op(IRETURN);
    }

    private static SortedMap<Integer, Target> byId(Node machine, Function<Node, Target> targets) {
        SortedMap<Integer, Target> cases = new TreeMap<>();
        machine.children.forEach(state -> cases.put(state.id, targets.apply(state)));
        return cases;
    }

    private void ifMustStay(Target stay) {
        Object dwell = state.get("dwell");
        if (dwell != null) {
            lifecycle.overdue(state, dwell).jumpIf(IFLT, stay);
        }
    }

    private void callLeave() {
        code.helper("leave" + state.id, void.class, other -> new TransitionCode(other, top, state).leave());
    }

    private void callEnter(Node target, Runnable cause) {
        code.helper("enter" + target.id, void.class, other -> new TransitionCode(other, top, target).enter(), cause);
    }

    private void leave() {
        code.setSlot(top.cell("CURSOR"), 0);
        code.slot(state.cell("RESULT")).either(() -> code.interpret(state, "leave"), () -> lifecycle.interrupt(state));
        code.setSlot(top.cell("REQUEST"), 0);
        code.op(RETURN);
    }

    /** The method's argument is the cause. */
    private void enter() {
        code.setSlot(machine.number("lastingBase"), state.number("index") + 1);
        lifecycle.prepare(state);
        code.setSlot(state.cell("CAUSE"), code::argument);
        lifecycle.announce(state);
        for (Node body : state.children) {
            lifecycle.open(body);
            if (!body.children.isEmpty()) {
                code.interpret(body, "descend", Engine.noHistory());
            }
        }
        code.op(RETURN);
    }
}
