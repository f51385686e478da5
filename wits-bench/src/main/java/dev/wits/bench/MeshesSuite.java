package dev.wits.bench;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.formats.mesh.MeshReader;
import dev.wits.formats.mesh.MeshScenario;
import dev.wits.nav.mesh.NavMesh;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Whole routes on navigation meshes beside Detour's, and what it takes to load a mesh. */
final class MeshesSuite implements Suite {
    private static final double NANOS_TO_MICROS = 1e-3;

    /** A route that is longer by less than this share is the same one, in floats. */
    private static final double SAME = 1e-4;

    @Override
    public List<Row> run(Settings settings) {
        List<Row> rows = new ArrayList<>(routes(courses(settings), settings));
        rows.addAll(MeshLoadRows.measure(settings));
        return rows;
    }

    private static List<Row> routes(List<MeshCourse> courses, Settings settings) {
        // Otherwise the first mesh would be timed while the compiler is still at work.
        courses.forEach(course -> Race.nanos(6.0 / courses.size(), course::wits, course::detour));
        List<Row> each = new ArrayList<>();
        double ourBytes = 0;
        double theirBytes = 0;
        for (MeshCourse course : courses) {
            double[] nanos =
                    Race.nanos((settings.quick() ? 10.0 : 40.0) / courses.size(), course::wits, course::detour);
            double micros = NANOS_TO_MICROS / course.size();
            each.add(row("mesh-path-worst", nanos[0] * micros, nanos[1] * micros));
            ourBytes += Heap.allocatedBy(course::wits);
            theirBytes += Heap.allocatedBy(course::detour);
            settings.progress()
                    .accept(course.size() + " routes on " + course.name + ": "
                            + Numbers.significant(nanos[0] * micros, 3) + " us; Detour "
                            + Numbers.significant(nanos[1] * micros, 3));
        }
        List<Double> excess =
                courses.stream().flatMap(course -> course.excess.stream()).toList();
        double ours = Race.geometricMean(each.stream().mapToDouble(Row::ours).toArray());
        double theirs = Race.geometricMean(each.stream()
                .mapToDouble(row -> Objects.requireNonNull(row.theirs()))
                .toArray());
        double longer =
                (double) excess.stream().filter(ratio -> ratio > 1 + SAME).count();
        return List.of(
                row("mesh-path", ours, theirs).withTarget(3),
                Collections.min(each, Comparator.comparingDouble(row -> Objects.requireNonNull(row.ratio()))),
                Row.versus("mesh-path-longer", "Detour", "% of routes", 0, 100 * longer / excess.size()),
                Row.versus(
                        "mesh-path-excess",
                        "Detour",
                        "% at worst",
                        0,
                        Math.max(0, 100 * (Collections.max(excess) - 1))),
                Row.versus(
                        "mesh-path-garbage",
                        "Detour",
                        "bytes per route",
                        ourBytes / excess.size(),
                        theirBytes / excess.size()),
                Row.alone("mesh-path-allocation", "bytes per route", ourBytes / excess.size())
                        .withTarget(0));
    }

    private static Row row(String name, double ours, double theirs) {
        return Row.versus(name, "Detour", "us per route", ours, theirs);
    }

    /** The folder's meshes, or else meshes of the maps that the other suites use. */
    static List<MeshCourse> courses(Settings settings) {
        int count = settings.quick() ? 50 : 200;
        List<MeshCourse> courses = new ArrayList<>();
        List<Path> files = meshFiles(settings);
        for (Path file : files) {
            NavMesh mesh = MeshReader.read(Source.file(file));
            Source scenarios = Source.file(file.resolveSibling(file.getFileName() + ".scen"));
            List<MeshCourse.Journey> journeys =
                    scenarios.exists() ? MeshCourse.sample(MeshScenario.readAll(scenarios), count) : List.of();
            add(
                    courses,
                    file.getFileName().toString(),
                    mesh,
                    journeys.isEmpty() ? MeshCourse.seeded(mesh, count) : journeys,
                    settings);
        }
        for (BenchMap map : files.isEmpty() ? settings.maps() : List.<BenchMap>of()) {
            NavMesh mesh = NavMesh.of(map.grid());
            add(courses, map.name(), mesh, MeshCourse.seeded(mesh, count), settings);
        }
        if (courses.isEmpty()) {
            throw new IllegalArgumentException(
                    "no mesh is small enough for Detour; give --maps a folder with smaller ones");
        }
        return courses;
    }

    private static void add(
            List<MeshCourse> courses, String name, NavMesh mesh, List<MeshCourse.Journey> journeys, Settings settings) {
        DetourMesh detour;
        try {
            detour = new DetourMesh(mesh);
        } catch (IllegalArgumentException tooLarge) {
            settings.progress().accept(name + " is left out: " + tooLarge.getMessage());
            return;
        }
        courses.add(new MeshCourse(name, mesh, detour, journeys));
    }

    private static List<Path> meshFiles(Settings settings) {
        Path folder = settings.mapFolder();
        if (folder == null) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.toString().matches("(?is).*\\.(nav)?mesh"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
