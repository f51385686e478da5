package dev.wits.bench;

import dev.wits.formats.mesh.MeshScenario;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A mesh, and journeys on it that both Wits and Detour can make. */
final class MeshCourse {
    /** Some files give lengths to two decimals. */
    private static final double PUBLISHED_ROUNDING = 0.0051;

    /** What Detour's floats may be out by, as a share of the lengths and coordinates. */
    private static final double FLOAT_ROUNDING = 1e-5;

    /**
     * The ends are x, height and y.
     *
     * @param published NaN if no length is known
     */
    @SuppressWarnings("ArrayRecordComponent") // Journeys are never compared or hashed.
    record Journey(double[] from, double[] to, double published) {}

    final String name;

    /** For each journey, Detour's length over Wits'. */
    final List<Double> excess = new ArrayList<>();

    private final MeshFinder finder;
    private final MeshRoute route = new MeshRoute();
    private final DetourMesh detour;
    private final List<Journey> journeys = new ArrayList<>();
    private final List<float[]> narrowed = new ArrayList<>();

    /**
     * Checks the answers, and keeps the journeys that both can make.
     *
     * @throws WrongAnswer if Wits misses a published length, or Detour finds a shorter route or makes few journeys
     */
    MeshCourse(String name, NavMesh mesh, DetourMesh detour, List<Journey> offered) {
        this.name = name;
        this.detour = detour;
        finder = new MeshFinder(mesh);
        int possible = 0;
        for (Journey journey : offered) {
            float[] from = narrow(journey.from());
            float[] to = narrow(journey.to());
            double ours = wits(journey);
            double theirs = detour.length(from, to);
            String question =
                    "on " + name + ", the route from " + from[0] + "," + from[2] + " to " + to[0] + "," + to[2];
            if (!Double.isNaN(journey.published())) {
                WrongAnswer.check(question, ours, journey.published(), PUBLISHED_ROUNDING);
            }
            if (theirs < ours) {
                WrongAnswer.check(
                        question, ours, theirs, FLOAT_ROUNDING * (theirs + Math.abs(from[0]) + Math.abs(from[2])));
            }
            possible += Double.isFinite(ours) ? 1 : 0;
            if (Double.isFinite(theirs) && ours > 0) {
                journeys.add(journey);
                narrowed.addAll(List.of(from, to));
                excess.add(theirs / ours);
            }
        }
        // An end on a pinch point is on two floors, of which Detour takes one.
        if (journeys.size() <= 0.8 * possible) {
            throw new WrongAnswer("on " + name + ", Detour makes " + journeys.size() + " of " + possible + " journeys");
        }
    }

    /** At most so many of a file's journeys, spread evenly over it. */
    static List<Journey> sample(List<MeshScenario> scenarios, int count) {
        List<MeshScenario> made =
                scenarios.stream().filter(scenario -> scenario.length() > 0).toList();
        int taken = Math.min(count, made.size());
        return IntStream.range(0, taken)
                .mapToObj(i -> made.get((int) ((i + 0.5) * made.size() / taken)))
                .map(each -> new Journey(
                        new double[] {each.fromX(), 0, each.fromY()},
                        new double[] {each.toX(), 0, each.toY()},
                        each.length()))
                .toList();
    }

    static List<Journey> seeded(NavMesh mesh, int count) {
        Random random = new Random(1);
        return IntStream.range(0, count)
                .mapToObj(i -> new Journey(randomEnd(mesh, random), randomEnd(mesh, random), Double.NaN))
                .toList();
    }

    private static double[] randomEnd(NavMesh mesh, Random random) {
        MeshPoint point = new MeshPoint();
        mesh.randomPoint(random::nextDouble, point);
        return new double[] {point.x(), point.height(), point.y()};
    }

    private static float[] narrow(double[] end) {
        return new float[] {(float) end[0], (float) end[1], (float) end[2]};
    }

    int size() {
        return journeys.size();
    }

    /** Makes every journey, and returns their total length. */
    double wits() {
        double total = 0;
        for (int i = 0; i < journeys.size(); i++) {
            total += wits(journeys.get(i));
        }
        return total;
    }

    double detour() {
        double total = 0;
        for (int i = 0; i < narrowed.size(); i += 2) {
            total += detour.length(narrowed.get(i), narrowed.get(i + 1));
        }
        return total;
    }

    private double wits(Journey journey) {
        double[] from = journey.from();
        double[] to = journey.to();
        return finder.find(from[0], from[2], from[1], to[0], to[2], to[1], route)
                .length();
    }
}
