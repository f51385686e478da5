package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Layout;
import dev.wits.core.Readings;
import dev.wits.core.plan.OptionBuilder.Consideration;
import java.util.ArrayList;
import java.util.List;

/** Offers the option that scores highest, with commitment. */
final class ScoringNode<A, T> extends PlanNode<A, T> {
    private record Option<A>(Amount weight, List<Consideration<A>> considerations) {}

    private final List<Option<A>> options = new ArrayList<>();
    private final double margin;
    private final Amount dwell;
    private final Countdown untilFree;

    ScoringNode(Layout<A> layout, Goal<T> goal, Behavior<? super A> body, ScoringBuilder<A, T> builder) {
        super(
                layout,
                goal,
                body,
                builder,
                builder.options,
                (option, index) -> describeOption(option, builder.options.get(index)));
        requireDistinctNames(layout);
        margin = builder.margin;
        dwell = builder.dwell;
        untilFree = new Countdown(layout);
        if (!(margin >= 0) || Double.isInfinite(margin)) {
            throw layout.mistake("the margin is " + margin, "Give a share of 0 or more, such as 0.25.");
        }
        for (OptionBuilder<A> option : builder.options) {
            options.add(new Option<>(option.weight, List.copyOf(option.considerations)));
            if (option.weight instanceof Declaration declaration) {
                layout.declare(declaration);
            }
        }
        describe(
                layout,
                "every " + layout.duration(builder.period) + ", margin " + Phrases.number(100 * margin) + "%, dwell "
                        + layout.duration(dwell));
        layout.setting("margin", margin);
        layout.setting("dwell", dwell);
    }

    private static String describeOption(Layout<?> layout, OptionBuilder<?> option) {
        List<String> labels = new ArrayList<>();
        option.considerations.forEach(consideration -> labels.add(String.valueOf(consideration.label())));
        layout.setting("consider", labels);
        layout.setting("weight", option.weight);
        return labels.isEmpty() ? "" : "considers " + String.join(", ", labels);
    }

    @Override
    void pass(Context context, double seconds) {
        untilFree.pass(context, seconds);
    }

    @Override
    void think(A agent, Context context) {
        for (int i = 0; i < goals.size(); i++) {
            goals.get(i).score.setDouble(context, goals.get(i).isResting(context) ? 0 : measure(agent, context, i));
        }
        int best = best(context, -1);
        if (score(context, best) == 0) {
            drop(context);
            conclude(context, false);
        } else if (!isOpen(context) || givesWay(context, latest(context), best)) {
            untilFree.start(context, dwell);
            offer(agent, context, best);
        }
    }

    private boolean givesWay(Context context, int chosen, int rival) {
        double score = score(context, chosen);
        return score == 0 || (untilFree.isOver(context) && score(context, rival) > score * (1 + margin));
    }

    private double measure(A agent, Context context, int index) {
        Option<A> option = options.get(index);
        double score = option.weight().get(context);
        if (!(score >= 0) || Double.isInfinite(score)) {
            throw new IllegalArgumentException(
                    "The weight of " + goals.get(index).name + " is " + score + ". It must be finite, and 0 or more.");
        }
        for (int i = 0; score > 0 && i < option.considerations().size(); i++) {
            Consideration<A> consideration = option.considerations().get(i);
            double measure = consideration.measure().applyAsDouble(agent, context);
            double response = consideration.curve().at(measure);
            if (Double.isNaN(measure) || Double.isNaN(response)) {
                throw new IllegalArgumentException("The consideration '" + consideration.label() + "' of "
                        + goals.get(index).name + " gave NaN. Its measure and its curve must return numbers.");
            }
            score *= Math.max(0, Math.min(1, response));
        }
        return score;
    }

    private double score(Context context, int index) {
        return goals.get(index).score.getDouble(context);
    }

    /** The option with the highest score but for one, or -1. */
    private int best(Context context, int except) {
        int best = -1;
        for (int i = 0; i < goals.size(); i++) {
            if (i != except && (best < 0 || score(context, i) > score(context, best))) {
                best = i;
            }
        }
        return best;
    }

    @Override
    public void report(Context context, Readings readings) {
        super.report(context, readings);
        for (int i = 0; i < goals.size(); i++) {
            readings.number("score " + goals.get(i).name, score(context, i));
        }
    }

    @Override
    String whyOffered(Context context, int index) {
        String own = "it scores " + Phrases.number(score(context, index));
        int rival = best(context, index);
        if (rival < 0) {
            return own;
        }
        String other = Phrases.number(score(context, rival)) + " for " + goals.get(rival).name;
        if (score(context, rival) <= score(context, index)) {
            return own + ", against " + other;
        }
        boolean close = score(context, rival) <= score(context, index) * (1 + margin);
        return own + ", and " + other + (close ? " is within the margin" : " must wait out the dwell time");
    }

    @Override
    String whyNone(Context context) {
        return "every option scores 0";
    }
}
