package dev.wits.formats.brain.gdx;

import static dev.wits.formats.internal.Backports.toList;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in tasks of gdx-ai. */
public enum GdxKind {
    SEQUENCE("branch.Sequence", 1, Integer.MAX_VALUE),
    SELECTOR("branch.Selector", 1, Integer.MAX_VALUE),
    RANDOM_SEQUENCE("branch.RandomSequence", 1, Integer.MAX_VALUE),
    RANDOM_SELECTOR("branch.RandomSelector", 1, Integer.MAX_VALUE),
    DYNAMIC_GUARD_SELECTOR("branch.DynamicGuardSelector", 1, Integer.MAX_VALUE),
    PARALLEL("branch.Parallel", 1, Integer.MAX_VALUE),
    INVERT("decorator.Invert", 1, 1),
    ALWAYS_SUCCEED("decorator.AlwaysSucceed", 1, 1),
    ALWAYS_FAIL("decorator.AlwaysFail", 1, 1),
    REPEAT("decorator.Repeat", 1, 1),
    UNTIL_SUCCESS("decorator.UntilSuccess", 1, 1),
    UNTIL_FAIL("decorator.UntilFail", 1, 1),
    RANDOM("decorator.Random", 0, 1),
    SEMAPHORE_GUARD("decorator.SemaphoreGuard", 1, 1),
    INCLUDE("decorator.Include", 0, 0),
    WAIT("leaf.Wait", 0, 0),
    SUCCESS("leaf.Success", 0, 0),
    FAILURE("leaf.Failure", 0, 0);

    private final String className;
    private final String word;
    final int fewestChildren;
    final int mostChildren;

    GdxKind(String type, int fewestChildren, int mostChildren) {
        className = "com.badlogic.gdx.ai.btree." + type;
        String simple = type.substring(type.indexOf('.') + 1);
        word = Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        this.fewestChildren = fewestChildren;
        this.mostChildren = mostChildren;
    }

    /** Finds a task by its word or its full class name, or gives null. */
    public static @Nullable GdxKind named(String name) {
        for (GdxKind kind : values()) {
            if (kind.word.equals(name) || kind.className.equals(name)) {
                return kind;
            }
        }
        return null;
    }

    /** Lists every task's word. */
    public static List<String> words() {
        return Arrays.stream(values()).map(GdxKind::word).collect(toList());
    }

    /** Returns the word that a file uses for the task. */
    public String word() {
        return word;
    }
}
