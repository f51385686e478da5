package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.ListSlot;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import org.jspecify.annotations.Nullable;

/** Does the work of a {@link Spots} on the actor's {@link Survey}, one criterion after another. It keeps nothing itself. */
final class SpotQuery<A> {
    private static final int MOST_CANDIDATES = 4096;

    /** The default limit of travel, as a multiple of the distance to the far edge of the area. */
    private static final double DETOUR = 3;

    /** What a whole route counts as against the budget. */
    private static final int CHECKS_A_ROUTE = 25;

    final Survey survey;
    final Actor actor;
    private final Spots<A> spots;
    private final Probe<A> probe;
    private final Tactics tactics;

    SpotQuery(Spots<A> spots, A agent, Context context) {
        this.spots = spots;
        actor = spots.actorOf.apply(agent);
        tactics = actor.tactics();
        probe = new Probe<>(agent, context, actor);
        survey = actor.ownSurvey();
    }

    /** Takes up a query that was kept in a slot. Returns false if there is none, or its criteria have since been edited. */
    boolean resume(ListSlot slot) {
        boolean fits = slot.size(probe.context) > 0
                && slot.getDouble(probe.context, Survey.SIGNATURE) == Survey.signature(spots.criteria);
        if (fits) {
            take();
            survey.sheet.load(slot, probe.context);
        }
        return fits;
    }

    /** Lists the candidates. Returns null if there is work to do. */
    Spots.@Nullable Outcome begin() {
        take();
        Sheet sheet = survey.sheet;
        sheet.size = 0;
        Point center = spots.center.get(actor, probe.context);
        if (center == null) {
            return Spots.Outcome.NO_POINT;
        }
        while (sheet.size < Survey.HEAD) {
            sheet.add(0);
        }
        survey.set(Survey.SIGNATURE, Survey.signature(spots.criteria));
        survey.set(Survey.CHOSEN, -1);
        survey.set(Survey.ORIGIN_X, actor.x());
        survey.set(Survey.ORIGIN_Y, actor.y());
        survey.set(Survey.ORIGIN_HEIGHT, actor.height());
        survey.set(Survey.CENTER_X, center.x());
        survey.set(Survey.CENTER_Y, center.y());
        for (Criterion<A> criterion : spots.criteria) {
            Where where = criterion.where();
            Point point = where == null ? center : where.get(actor, probe.context);
            if (point == null) {
                return Spots.Outcome.NO_POINT;
            }
            double amount = read(criterion.amount(), "A weight or a distance");
            sheet.add(point.x());
            sheet.add(point.y());
            sheet.add(point.height());
            sheet.add(
                    criterion.kind() == Criterion.Kind.CLAIMS
                            ? Math.max(amount, Math.max(tactics.space().scale(), 2 * actor.radius()))
                            : amount);
        }
        listCandidates(center);
        return survey.size() == 0 ? Spots.Outcome.NO_CANDIDATE : null;
    }

    private void listCandidates(Point center) {
        double radius = read(spots.outer, "A radius");
        if (spots.points == null) {
            double spacing = spots.spacing > 0 ? spots.spacing : tactics.space().scale();
            Lattice.visit(
                    actor,
                    center,
                    read(spots.inner, "A radius"),
                    radius,
                    spacing,
                    MOST_CANDIDATES,
                    survey::addCandidate);
        } else {
            for (Point point : spots.points.apply(probe.agent)) {
                if (Lattice.fits(actor, point.x(), point.y(), point.height())) {
                    survey.addCandidate(point.x(), point.y(), point.height());
                    radius = Math.max(radius, actor.distanceTo(point.x(), point.y()));
                }
            }
        }
        survey.set(Survey.RADIUS, Math.max(radius, tactics.space().scale()));
    }

    /** Makes up to so many checks. Returns null if some are left. */
    Spots.@Nullable Outcome advance(int budget) {
        int left = budget;
        for (int stage = (int) survey.get(Survey.STAGE); stage < spots.criteria.size(); stage++) {
            survey.set(Survey.STAGE, stage);
            if (left <= 0) {
                return null;
            }
            Criterion<A> criterion = spots.criteria.get(stage);
            aim(stage);
            left = switch (criterion.kind()) {
                case TRAVEL_LIMIT -> travel(stage, left);
                case TRAVEL_SCORE -> left;
                default -> check(criterion, stage, left);
            };
            if (criterion.kind() != Criterion.Kind.TRAVEL_SCORE && survey.get(Survey.NEXT) < survey.size()) {
                return null;
            }
            survey.set(Survey.NEXT, 0);
        }
        survey.set(Survey.STAGE, spots.criteria.size());
        return choose();
    }

    /** Gives up the chosen place, and any others that have been claimed meanwhile, for the next best. */
    Spots.Outcome chooseAgain() {
        int claims = spots.indexOf(Criterion.Kind.CLAIMS);
        survey.reject(survey.chosen(), claims);
        survey.set(Survey.NEXT, 0);
        aim(claims);
        check(spots.criteria.get(claims), claims, Integer.MAX_VALUE);
        return choose();
    }

    Point chosen() {
        return Point.of(survey.x(survey.chosen()), survey.y(survey.chosen()), survey.height(survey.chosen()));
    }

    /** How far the chosen place must be from other claims. */
    double gap() {
        return amount(spots.indexOf(Criterion.Kind.CLAIMS));
    }

    private Spots.Outcome choose() {
        return survey.choose(tactics) ? Spots.Outcome.FOUND : Spots.Outcome.ALL_REJECTED;
    }

    private int check(Criterion<A> criterion, int stage, int budget) {
        int left = budget;
        int next = (int) survey.get(Survey.NEXT);
        for (int count = survey.size(); next < count && left > 0; next++) {
            if (survey.isAllowed(next)) {
                left--;
                probe.spotHeight = survey.height(next);
                double value = criterion.measure().of(probe, survey.x(next), survey.y(next));
                if (!Double.isFinite(value)) {
                    throw new IllegalArgumentException("The score '" + criterion.name() + "' is " + value + " at "
                            + Point.of(survey.x(next), survey.y(next)) + ". Return a finite number, or use a filter.");
                }
                if (criterion.kind() == Criterion.Kind.SCORER) {
                    survey.addScore(next, stage, probe.amount * value);
                } else if (value <= 0) {
                    survey.reject(next, stage);
                }
            }
        }
        survey.set(Survey.NEXT, next);
        return left;
    }

    /** A fill is not kept between ticks, since it could not be saved. So on cells, all candidates are judged in one. */
    private int travel(int stage, int budget) {
        double x = survey.get(Survey.ORIGIN_X);
        double y = survey.get(Survey.ORIGIN_Y);
        boolean given = spots.criteria.get(stage).amount() != Spots.NOTHING;
        double limit = given ? Math.max(probe.amount, Double.MIN_NORMAL) : DETOUR * spanFrom(x, y) * groundCost(x, y);
        int scorer = spots.indexOf(Criterion.Kind.TRAVEL_SCORE);
        int left = budget;
        int next = (int) survey.get(Survey.NEXT);
        Ways ways = tactics.walks;
        synchronized (ways) {
            ways.walkFrom(actor, x, y, survey.get(Survey.ORIGIN_HEIGHT), limit);
            for (int count = survey.size(); next < count && (left > 0 || ways.isFilled()); next++) {
                if (survey.isAllowed(next)) {
                    left -= ways.isFilled() ? 1 : CHECKS_A_ROUTE;
                    double cost = ways.to(survey.x(next), survey.y(next), survey.height(next));
                    if (cost == Ways.NO_WAY) {
                        survey.reject(next, stage);
                    } else if (scorer >= 0) {
                        survey.addScore(next, scorer, amount(scorer) * Math.max(0, 1 - cost / limit));
                    }
                }
            }
        }
        survey.set(Survey.NEXT, next);
        return left;
    }

    /** So that an actor in a swamp can still reach the places around it. */
    private double groundCost(double x, double y) {
        return Math.max(1, tactics.walks.costAt(x, y));
    }

    private void aim(int stage) {
        probe.x = survey.get(Survey.HEAD + Survey.CRITERION * stage);
        probe.y = survey.get(Survey.HEAD + Survey.CRITERION * stage + 1);
        probe.height = survey.get(Survey.HEAD + Survey.CRITERION * stage + 2);
        probe.amount = amount(stage);
        probe.span = spanFrom(probe.x, probe.y);
    }

    private double amount(int stage) {
        return survey.get(Survey.HEAD + Survey.CRITERION * stage + 3);
    }

    private double spanFrom(double x, double y) {
        return survey.get(Survey.RADIUS)
                + tactics.distance(x, y, survey.get(Survey.CENTER_X), survey.get(Survey.CENTER_Y));
    }

    private double read(Amount amount, String what) {
        return Math.max(0, Checks.finite(what, amount.get(probe.context)));
    }

    private void take() {
        survey.criteria = spots.criteria;
        survey.madeAt = tactics.now();
    }
}
