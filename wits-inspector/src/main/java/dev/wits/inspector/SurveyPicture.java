package dev.wits.inspector;

import dev.wits.core.portable.Numbers;
import dev.wits.nav.Space;
import dev.wits.tactics.Survey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Draws the candidates of one survey, and a key to their colours. */
final class SurveyPicture {
    private static final Style WHITE = Style.fill(0xFFFFFFFF);
    private static final int[] OUTSCORED = {Inks.BLUE, Inks.VIOLET, 0xFF0E8F9E, 0xFFB4690E, 0xFF667085};
    private static final int[] REJECTED = {Inks.GREY, Inks.AMBER, Inks.RED, Inks.VIOLET, Inks.BLUE};

    /** More labels than this would hide the map. */
    private static final int MOST_SCORES = 400;

    /** The candidates that fared alike. */
    private static final class Verdict {
        final String text;
        final boolean allowed;
        final List<Integer> candidates = new ArrayList<>();
        int color;

        Verdict(String text, boolean allowed) {
            this.text = text;
            this.allowed = allowed;
        }

        String caption() {
            return candidates.size() + " " + text;
        }
    }

    private final Survey survey;
    private final double size;
    private final List<Verdict> verdicts;
    private Bounds area = Bounds.EMPTY;

    SurveyPicture(Survey survey, Space space) {
        this.survey = survey;
        size = space.scale();
        // In the order of their texts, so that a reason tends to keep its colour from one survey to the next.
        Map<String, Verdict> byText = new TreeMap<>();
        for (int i = 0; i < survey.size(); i++) {
            boolean allowed = survey.isAllowed(i);
            byText.computeIfAbsent(survey.verdict(i), text -> new Verdict(text, allowed))
                    .candidates
                    .add(i);
            area = area.including(survey.x(i), survey.y(i));
        }
        verdicts = new ArrayList<>(byText.values());
        verdicts.sort(Comparator.comparing(verdict -> !verdict.allowed));
        int outscored = 0;
        int rejected = 0;
        for (Verdict verdict : verdicts) {
            if (verdict.candidates.get(0) == survey.chosen()) {
                verdict.color = Inks.GREEN;
            } else {
                verdict.color = verdict.allowed
                        ? OUTSCORED[outscored++ % OUTSCORED.length]
                        : REJECTED[rejected++ % REJECTED.length];
            }
        }
    }

    void draw(Canvas canvas, Labels labels) {
        Set<Integer> shown = bestOfEachStack();
        int scores = 0;
        for (Verdict verdict : verdicts) {
            for (int i : verdict.candidates) {
                if (!shown.contains(i)) {
                    continue;
                }
                mark(canvas, verdict, survey.x(i), survey.y(i), 0.46 * size);
                if (verdict.allowed && scores++ < MOST_SCORES) {
                    canvas.text(Numbers.fixed(survey.score(i), 2), survey.x(i), survey.y(i), 0.38 * size, WHITE);
                }
            }
        }
        int chosen = survey.chosen();
        if (chosen >= 0) {
            canvas.circle(survey.x(chosen), survey.y(chosen), 0.62 * size, Style.stroke(Inks.GREEN, 0.12 * size));
        }
        key(canvas, labels);
    }

    /** Candidates on floors above one another would be drawn at one point. */
    private Set<Integer> bestOfEachStack() {
        Map<List<Long>, Integer> best = new HashMap<>();
        for (int i = 0; i < survey.size(); i++) {
            List<Long> point = List.of(Math.round(100 * survey.x(i) / size), Math.round(100 * survey.y(i) / size));
            best.merge(point, i, (one, other) -> rank(other) > rank(one) ? other : one);
        }
        return new HashSet<>(best.values());
    }

    private double rank(int candidate) {
        if (candidate == survey.chosen()) {
            return Double.POSITIVE_INFINITY;
        }
        return survey.isAllowed(candidate) ? survey.score(candidate) : Double.NEGATIVE_INFINITY;
    }

    /** It goes under the candidates, or on whichever side of them the view has room. */
    private void key(Canvas canvas, Labels labels) {
        int letters = verdicts.stream()
                .mapToInt(verdict -> verdict.caption().length())
                .max()
                .orElse(0);
        double text = labels.size;
        double line = 1.45 * text;
        double width = text * (2.6 + Labels.LETTER * letters);
        double height = line * (verdicts.size() + 0.4);
        Bounds near = area.grown(0.8 * size);
        Bounds box = labels.place(
                area.grown(0.5 * size),
                List.of(
                        Bounds.about(near.middleX(), near.bottom() + height / 2, width, height),
                        Bounds.about(near.middleX(), near.top() - height / 2, width, height),
                        Bounds.about(near.right() + width / 2, near.middleY(), width, height),
                        Bounds.about(near.left() - width / 2, near.middleY(), width, height)));
        canvas.roundedRect(
                box.left(),
                box.top(),
                width,
                height,
                0.4 * text,
                Style.fill(Inks.PLATE).outlined(Inks.GREY, text / 16));
        double y = box.top() + 0.7 * line;
        for (Verdict verdict : verdicts) {
            mark(canvas, verdict, box.left() + text, y, (verdict.allowed ? 0.48 : 0.9) * text);
            canvas.text(verdict.caption(), box.left() + 2 * text, y, text, WHITE.leftAligned());
            y += line;
        }
    }

    private void mark(Canvas canvas, Verdict verdict, double x, double y, double radius) {
        if (verdict.allowed) {
            canvas.circle(x, y, radius, Style.fill(verdict.color).faded(0.85));
        } else {
            double arm = 0.3 * radius;
            Style style = Style.stroke(verdict.color, 0.17 * radius);
            canvas.line(x - arm, y - arm, x + arm, y + arm, style);
            canvas.line(x - arm, y + arm, x + arm, y - arm, style);
        }
    }
}
