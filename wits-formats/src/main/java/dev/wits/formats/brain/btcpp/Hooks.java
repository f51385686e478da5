package dev.wits.formats.brain.btcpp;

import dev.wits.core.Context;
import dev.wits.formats.brain.script.Expression;
import org.jspecify.annotations.Nullable;

/** A node's pre- and post-scripts, each of which may be absent. */
record Hooks(
        @Nullable Expression failureIf,
        @Nullable Expression successIf,
        @Nullable Expression skipIf,
        @Nullable Expression whileTrue,
        @Nullable Expression onSuccess,
        @Nullable Expression onFailure,
        @Nullable Expression post,
        @Nullable Expression onHalted) {
    /** Asks an idle node's pre-scripts. IDLE means that none decides. */
    Result beforeStart(Object agent, Context context) {
        if (run(failureIf, agent, context)) {
            return Result.FAILURE;
        }
        if (run(successIf, agent, context)) {
            return Result.SUCCESS;
        }
        return run(skipIf, agent, context) || mustStop(agent, context) ? Result.SKIPPED : Result.IDLE;
    }

    boolean mustStop(Object agent, Context context) {
        return whileTrue != null && !whileTrue.truth(agent, context);
    }

    void finished(Result result, Object agent, Context context) {
        run(result == Result.SUCCESS ? onSuccess : onFailure, agent, context);
        run(post, agent, context);
    }

    void halted(Object agent, Context context) {
        run(onHalted, agent, context);
    }

    private static boolean run(@Nullable Expression script, Object agent, Context context) {
        return script != null && script.truth(agent, context);
    }
}
