package dev.wits.cli;

import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code map} and {@code path} do when their file is a mesh. Each returns its exit status. */
record MeshCommands(Path file, CommandSpec command, PngOption png, Output output) {
    /** An end that is off the floor by no more than the rounding of a printed point is taken to be on it. */
    private static final double ROUNDING = 0.001;

    int map() {
        png.check(file, "the mesh itself");
        MeshSurvey survey = MeshSurvey.of(MeshInput.read(file, command));
        MeshPng.draw(png, file, survey, survey.summary(), picture -> {});
        if (output.isJson()) {
            output.json(survey::write);
        } else {
            new MeshText(survey).print(output.out(), "");
            output.out().println(survey.summary() + ".");
            png.report(output.out());
        }
        return Shell.DONE;
    }

    int path(String from, String to, boolean nearest) {
        Place start = Place.parse("--from", from);
        Place goal = Place.parse("--to", to);
        png.check(file, "the mesh itself");
        // A route on a mesh is both smooth and taut already.
        NavMesh mesh = MeshInput.read(file, command, "--from", "--to", "--nearest", "--smooth", "--taut");
        MeshSurvey survey = MeshSurvey.of(mesh);
        Place first = nearest ? nearestOn(mesh, start) : onFloor(mesh, start);
        Place last = onFloor(mesh, goal);
        MeshRoute route = new MeshFinder(mesh)
                .setNearest(nearest)
                .find(first.x(), first.y(), first.height(), last.x(), last.y(), last.height());
        MeshAnswer answer = new MeshAnswer(route, survey.hasHeights() || start.hasHeight() || goal.hasHeight());
        String summary = answer.summary(start, fault(answer, mesh, start), goal, fault(answer, mesh, goal));

        MeshPng.draw(png, file, survey, summary, picture -> {
            if (route.size() > 0) {
                picture.route(Place.along(route));
            }
            picture.dot(first, PngPicture.START, "start");
            picture.dot(last, PngPicture.GOAL, "goal");
        });
        if (output.isJson()) {
            output.json(answer::write);
        } else {
            MeshText text = new MeshText(survey);
            text.line(answer.points());
            text.mark(first, 'S');
            text.mark(last, 'G');
            text.print(output.out(), MeshAnswer.MARKS);
            answer.print(output.out(), summary, !nearest);
            png.report(output.out());
        }
        return answer.status();
    }

    /** Moves a place onto the floor if it is over it, under it, or within rounding of its edge. */
    static Place onFloor(NavMesh mesh, Place place) {
        Place floor = nearestOn(mesh, place);
        double aside = Math.hypot(floor.x() - place.x(), floor.y() - place.y());
        return aside <= Math.min(ROUNDING, mesh.space().scale() / 100) ? floor : place;
    }

    private static Place nearestOn(NavMesh mesh, Place place) {
        MeshPoint floor = new MeshPoint();
        return mesh.snap(place.x(), place.y(), place.height(), Double.POSITIVE_INFINITY, floor)
                ? Place.of(floor)
                : place;
    }

    private static String fault(MeshAnswer answer, NavMesh mesh, Place place) {
        return "is off the floor, whose nearest point is "
                + nearestOn(mesh, place).withHeightIf(answer.withHeights());
    }
}
