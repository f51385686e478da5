package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.nav.Grid;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads one level of an LDtk project: chooses its cells, then has its layers painted and its entities collected. */
final class LdtkReader {
    private LdtkReader() {}

    static GameMap read(Text text, Choices choices) {
        Source source = text.source();
        LdtkProject project = new LdtkProject(text);
        LdtkProject.Level chosen = project.find(choices.level());
        LdtkValue level = project.withLayers(chosen);
        List<LdtkLayer> layers = level.get("layerInstances").items().stream()
                .map(layer -> new LdtkLayer(layer, project.definitions))
                .collect(toList());
        Warnings warnings = new Warnings(source);
        String wallRule = new LdtkWalls(source, layers).decide(choices, warnings);

        Frame frame = frame(level, layers, choices.cellsPerTile());
        GridBrush brush = new GridBrush(source, frame, choices);
        // The file lists layers from the top down, and the costs of upper ones win.
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (layers.get(i).hasPaint()) {
                layers.get(i).paint(brush, frame.cellWidth(), warnings);
            }
        }
        LdtkEntities entities = new LdtkEntities(project.definitions, layers, frame);
        WallRules rules = new WallRules(choices);
        boolean judged = choices.walls() == null || choices.wallProperty() != null;
        List<LevelObject> objects = new ArrayList<>();
        Passages passages = new Passages(choices);
        for (LdtkLayer layer : layers) {
            for (LdtkValue entity : LdtkEntities.of(layer)) {
                LevelObject object = entities.next(entity, layer);
                objects.add(object);
                boolean solid = judged && rules.of(object.properties(), List.of(object.type())) == WallRules.Mark.WALL;
                if (!passages.claim(object, Map.of()) && (layer.blocks || solid)) {
                    brush.outlines(List.of(object.outline), Transform.IDENTITY, GridBrush.WALL);
                }
            }
        }
        passages.finish(objects, brush);

        List<GameMap.Layer> summaries = layers.stream()
                .map(layer -> new GameMap.Layer(layer.name, !layer.hasEntities, layer.count()))
                .collect(toList());
        List<TileTypes> types =
                layers.stream().map(layer -> layer.types(frame.cellWidth())).collect(toList());
        String ofEntities = rules.describe(source);
        return new GameMap(
                source,
                frame,
                wallRule.isEmpty() || ofEntities.isEmpty() ? wallRule + ofEntities : wallRule + ", " + ofEntities,
                new GameMap.Contents(
                        summaries,
                        types,
                        true,
                        objects,
                        brush.wallShapes,
                        passages,
                        project.names(),
                        project.nameOf(chosen)),
                warnings);
    }

    /** A cell is the largest that divides those of every layer that paints. If none does, it is that of the lowest layer. */
    private static Frame frame(LdtkValue level, List<LdtkLayer> layers, int cellsPerTile) {
        if (layers.isEmpty()) {
            throw level.problem("this level has no layers", "add an integer grid to the project");
        }
        int tile = layers.stream()
                .filter(LdtkLayer::hasPaint)
                .map(layer -> BigInteger.valueOf(layer.cellSize))
                .reduce(BigInteger::gcd)
                .map(BigInteger::intValue)
                .orElse(layers.get(layers.size() - 1).cellSize);
        long width = (level.get("pxWid").whole(1) + tile - 1L) / tile * cellsPerTile;
        long height = (level.get("pxHei").whole(1) + tile - 1L) / tile * cellsPerTile;
        Limits.checkSize(level.source(), level.line(), width, height);
        return Frame.of(new Grid((int) width, (int) height), (double) tile / cellsPerTile);
    }
}
