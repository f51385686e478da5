package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What {@code path --taut} does on square cells: it makes them a mesh, and goes from centre to centre. */
record TautPath(Path file, PngOption png, Output output) {
    /** A mesh closes a gap of exactly two radii, which a grid lets a body through. */
    private static final double HAIR = 1e-4;

    private static final Map<String, String> CLASHES = Map.of(
            "--smooth", "is shorter than any smoothed route",
            "--landmarks", "does not search cell by cell",
            "--accel", "finds the shortest route, not the quickest",
            "--top-speed", "finds the shortest route, not the quickest",
            "--moves", "goes at any angle",
            "--diagonal-cost", "measures true lengths",
            "--corners", "touches corners, but never passes between two walls that meet at one",
            "--wrap", "cannot cross the map's edges");

    /** Refuses the flags that a taut route would pass over. A default that is spelt out does no harm. */
    static void checkFlags(CommandSpec command) {
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            String flag = given.longestName();
            String spelt = flag + " " + given.getValue();
            if (CLASHES.containsKey(flag)
                    && !List.of("--moves 8", "--corners AVOID").contains(spelt)) {
                throw new BadInput(
                        flag + " does not go with --taut, which " + CLASHES.get(flag) + "; leave one of them out");
            }
        }
    }

    /** Returns the exit status. */
    int run(GameMap map, Board board, Cell start, Cell goal, boolean nearest) {
        if (board.layout() != null) {
            throw new BadInput(
                    "--taut is for plain square cells, and this map is hexagonal or staggered; use --smooth");
        }
        double radius = board.radius() - (board.radius() > 0 && board.radius() % 0.5 == 0 ? HAIR : 0);
        MeshRoute route = new MeshFinder(NavMesh.of(GridSpace.yDown(map.grid(), 1), radius))
                .setNearest(nearest)
                .find(start.x() + 0.5, start.y() + 0.5, goal.x() + 0.5, goal.y() + 0.5);
        MeshAnswer answer = new MeshAnswer(route, false);
        String summary = answer.summary(start, fault(board, start), goal, fault(board, goal));

        png.draw(file, board, summary, picture -> {
            picture.terrain();
            draw(picture, answer.points());
            picture.dots(List.of(start), PngPicture.START, "start");
            picture.dots(List.of(goal), PngPicture.GOAL, "goal");
        });
        if (output.isJson()) {
            output.json(answer::write);
        } else {
            if (TextPicture.suits(board)) {
                print(board, answer.points(), start, goal);
            }
            answer.print(output.out(), summary, !nearest && route.reason() != Route.Reason.START_BLOCKED);
            png.report(output.out(), board);
        }
        return answer.status();
    }

    private static String fault(Board board, Cell cell) {
        String obstacle = board.obstacle(cell);
        return obstacle.isEmpty() ? "is too near a wall's corner for a taut route, whose body is square" : obstacle;
    }

    private static void draw(PngPicture picture, List<Place> points) {
        Graphics2D pen = picture.inCells();
        float width = (float) Math.max(3 / pen.getTransform().getScaleX(), 1 / 7.0);
        pen.setColor(PngPicture.ROUTE);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int i = 1; i < points.size(); i++) {
            Place from = points.get(i - 1);
            pen.draw(new Line2D.Double(
                    from.x(), from.y(), points.get(i).x(), points.get(i).y()));
        }
        picture.key(PngPicture.ROUTE, "route");
    }

    private void print(Board board, List<Place> points, Cell start, Cell goal) {
        TextPicture picture = new TextPicture(board);
        for (int i = 1; i < points.size(); i++) {
            Place from = points.get(i - 1);
            double dx = points.get(i).x() - from.x();
            double dy = points.get(i).y() - from.y();
            int steps = (int) Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
            for (int step = 0; step < steps; step++) {
                markBeside(picture, board, from.x() + dx * (step + 0.5) / steps, from.y() + dy * (step + 0.5) / steps);
            }
        }
        picture.mark(start, 'S');
        picture.mark(goal, 'G');
        picture.print(output.out(), (board.hasCosts() ? "~ has a cost   " : "") + "S start   G goal   * route");
    }

    /** Marks an open cell that a point is in or on the edge of. */
    private static void markBeside(TextPicture picture, Board board, double x, double y) {
        for (int corner = 0; corner < 4; corner++) {
            Cell cell = new Cell((int) (x - corner % 2 * HAIR), (int) (y - (corner >> 1) * HAIR));
            if (board.contains(cell) && !board.isBlocked(cell.x(), cell.y())) {
                picture.mark(cell, '*');
                return;
            }
        }
    }
}
