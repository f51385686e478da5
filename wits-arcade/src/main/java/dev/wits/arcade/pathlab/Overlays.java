package dev.wits.arcade.pathlab;

import dev.wits.arcade.pathlab.Answers.Shading;
import dev.wits.core.portable.Numbers;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.hex.HexSpace;
import java.util.function.Supplier;

/** Draws what can be switched off, in any kind of world: the field, and the start's reach and sight. */
final class Overlays {
    static final String FIELD = "Distance field";
    static final String REACH = "Reach";
    static final String SIGHT = "Sight";

    private static final int IN_REACH = 0x704ADE9B;
    private static final int UNSEEN = 0xB805070D;
    private static final int FILL_FRAMES = 90;

    private final PathLab lab;
    private final Answers answers;
    private final int frame;
    private final long fieldVersion;

    Overlays(PathLab lab) {
        this.lab = lab;
        answers = lab.answers();
        frame = (int) (lab.filled() * FILL_FRAMES);
        fieldVersion = lab.version * (FILL_FRAMES + 1) + frame;
    }

    void shade(Canvas canvas) {
        canvas.overlay(FIELD, c -> c.cached("field", fieldVersion, this::field));
        area(canvas, REACH, answers::reach, IN_REACH, 0);
        area(canvas, SIGHT, answers::sight, 0, UNSEEN);
    }

    /** The page numbers only squares by itself. */
    void number(Canvas canvas, HexSolution hexagons) {
        if (lab.setup.cellSize >= 1) {
            canvas.overlay(FIELD, c -> c.cached("numbers", fieldVersion, layer -> numbers(layer, hexagons)));
        }
    }

    private void numbers(Canvas canvas, HexSolution hexagons) {
        HexSpace cells = hexagons.space;
        double size = lab.setup.cellSize;
        double front = front(new Shading(Ground.GRAIN, answers.costsToGoal().values()));
        Style style = Style.fill(0xE0F4F6FF);
        for (int y = 0; y < cells.grid().height(); y++) {
            for (int x = 0; x < cells.grid().width(); x++) {
                double cost = hexagons.field.distance(x, y) * size;
                if (cost <= front) {
                    canvas.text(Numbers.plain(cost), cells.worldX(x, y), cells.worldY(x, y), 0.25 + 0.15 * size, style);
                }
            }
        }
    }

    private void field(Canvas canvas) {
        Shading whole = answers.costsToGoal();
        // Every frame of the fill is sent and kept, so the finest shading waits for the last.
        Shading costs = frame < FILL_FRAMES ? new Shading(Math.max(1.0 / 8, whole.grain()), whole.values()) : whole;
        double front = front(costs);
        Canvas.CellValues values = (x, y) -> {
            double cost = costs.at(x, y);
            return cost <= front ? cost : Double.NaN;
        };
        canvas.heat(0, 0, costs.grain(), costs.columns(), costs.rows(), values, 0.5, answers instanceof Solution);
    }

    /** The cost that the fill has got to. */
    private double front(Shading costs) {
        double furthest = 0;
        for (int cell = 0; cell < costs.columns() * costs.rows(); cell++) {
            double cost = costs.at(cell % costs.columns(), cell / costs.columns());
            furthest = Double.isFinite(cost) ? Math.max(furthest, cost) : furthest;
        }
        return furthest * ((double) frame / FILL_FRAMES);
    }

    private void area(Canvas canvas, String name, Supplier<Shading> source, int inside, int outside) {
        canvas.overlay(
                name,
                shown -> shown.cached(name, lab.version, layer -> {
                    Shading area = source.get();
                    layer.cells(
                            0,
                            0,
                            area.grain(),
                            area.columns(),
                            area.rows(),
                            (x, y) -> Double.isFinite(area.at(x, y)) ? inside : outside);
                }));
    }
}
