package dev.wits.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MapPicturesTest {
    @TempDir
    Path folder;

    /** Polygon 0 is a balcony over one end of polygon 1. */
    private static NavMesh hall() {
        MeshBuilder builder = new MeshBuilder().scale(1);
        builder.rectangle(12, 0, 4, 10, 3);
        builder.rectangle(0, 0, 16, 10, 0);
        return builder.build();
    }

    @Test
    void anUpperFloorIsDrawnLastInItsOwnColourAndBothAreLabelled() {
        NavMesh mesh = hall();
        mesh.link(13, 5, 3, 9, 5, 0, 1, "jump").setOneWay(true);
        Painter whole = canvas -> MotionPainter.space(canvas, mesh.space());
        assertThat(fills(whole)).hasSize(2).doesNotHaveDuplicates();
        assertThat(alone(whole).toString())
                .containsSubsequence("\"height 0.0\",8,5", "\"height 3.0\",14,5", "[\"v\",13,5,9,5]");
        assertThat(fills(canvas -> MotionPainter.floors(canvas, mesh, 3, 3)))
                .isEqualTo(fills(whole).subList(1, 2));
        assertThat(fills(canvas -> MotionPainter.floors(canvas, mesh, 1, 2))).isEmpty();
    }

    @Test
    void hexagonsAreColouredByTheirGround() {
        HexSpace space = HexSpace.yUp(HexGrid.of(HexLayout.EVEN_COLUMNS, ".#39", "3..#"), 2);
        List<Integer> fills = fills(canvas -> MotionPainter.space(canvas, space));
        assertThat(fills.stream().map(fills::indexOf)).containsExactly(0, 1, 2, 3, 2, 0, 0, 1);
        assertThat(fills.get(3) >>> 24).isGreaterThan(fills.get(2) >>> 24);
    }

    @Test
    void theTopRowOfSquaresIsAtTheTopWhenYPointsUp() {
        GridSpace space = GridSpace.yUp(Grid.of("#.", ".."), 1);
        JsonNode runs = alone(canvas -> MotionPainter.space(canvas, space)).at("/0/4/0/6");
        assertThat(runs.toString()).matches("\\[0,2,-?\\d+,1,0,1]");
    }

    @Test
    void everyEditIsDrawnAndSoIsAnotherMesh() throws IOException {
        NavMesh[] mesh = {hall()};
        List<Runnable> steps = List.of(
                () -> {},
                () -> mesh[0] = NavMesh.of(new Grid(3, 3)),
                () -> mesh[0].setCost(0, 4),
                () -> mesh[0].door(Shape.rectangle(1, 0, 1, 3)),
                () -> mesh[0].space().doors().get(0).lock(),
                () -> mesh[0].setBlocked(0, true));
        Path file = folder.resolve("edits.witsrec");
        Scene scene = new Scene("Edits").world(canvas -> MotionPainter.space(canvas, mesh[0].space()));
        try (Inspector inspector = new Inspector().show(scene).record(file)) {
            for (Runnable step : steps) {
                inspector.tick(step);
                inspector.tick(() -> {});
            }
        }
        assertThat(Seen.lines(Recording.read(file)))
                .filteredOn(line -> line.startsWith("[\"part\",\"layer:"))
                .hasSameSizeAs(steps)
                .doesNotHaveDuplicates();
    }

    /** The fill of each polygon of the ground, in the order of drawing. */
    private static List<Integer> fills(Painter painter) {
        List<Integer> fills = new ArrayList<>();
        int fill = 0;
        for (JsonNode shape : alone(painter).at("/0/4")) {
            String kind = shape.get(0).asString();
            if (kind.equals("s")) {
                fill = shape.get(1).asInt();
            } else if (kind.equals("g")) {
                fills.add(fill);
            }
        }
        return fills;
    }

    private static JsonNode alone(Painter painter) {
        JsonWriter json = new JsonWriter();
        Easel.paintAlone(json, painter);
        return JsonMapper.shared().readTree(json.toString());
    }
}
