package dev.wits.examples.web;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.util.List;

/** One level as squares, hexagons or a sloping mesh: a wall with two gates and a jump, some rocks, and a marsh. */
final class Ground {
    static final int WIDTH = 40;
    static final int HEIGHT = 24;

    private static final List<Shape> WALLS = List.of(
            Shape.rectangle(19, -1, 2, 5),
            Shape.rectangle(19, 7, 2, 10),
            Shape.rectangle(19, 20, 2, 6),
            Shape.circle(8.3, 7.1, 2.2),
            Shape.circle(31.7, 16.4, 1.9),
            Shape.polygon(26, 5, 33, 6.5, 28, 9),
            Shape.rectangle(5, 15, 7, 2));
    private static final List<Shape> GATES = List.of(Shape.rectangle(19, 4, 2, 3), Shape.rectangle(19, 17, 2, 3));
    private static final Shape MARSH = Shape.circle(14, 12, 3);

    final Space space;

    /** The mesh's own file. The grids have none. */
    final byte[] baked;

    private Ground(Space space, byte[] baked) {
        this.space = space;
        this.baked = baked;
    }

    static Ground build(String name) {
        return switch (name) {
            case "squares" -> squares();
            case "hexagons" -> hexagons();
            default -> mesh();
        };
    }

    static Ground load(String name, byte[] baked) {
        return baked.length == 0
                ? build(name)
                : new Ground(NavMesh.fromBytes(baked).space(), baked);
    }

    private static Ground squares() {
        GridSpace space = GridSpace.yDown(new Grid(WIDTH, HEIGHT), 1).setCost(MARSH, 2.5);
        WALLS.forEach(space::block);
        GATES.forEach(gate -> space.door(gate, "gate"));
        space.link(17.5, 12.5, 22.5, 12.5, 5, "jump").setOneWay(true);
        return new Ground(space, new byte[0]);
    }

    private static Ground hexagons() {
        HexSpace space =
                HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, WIDTH, 28), 1).setCost(MARSH, 2.5);
        WALLS.forEach(space::block);
        GATES.forEach(gate -> space.door(gate, "gate"));
        space.link(17.5, 12.5, 22.5, 12.5, 5, "jump").setOneWay(true);
        return new Ground(space, new byte[0]);
    }

    private static Ground mesh() {
        MeshBuilder floors = new MeshBuilder().scale(1);
        for (int x = 0; x < WIDTH; x += 8) {
            for (int y = 0; y < HEIGHT; y += 8) {
                floors.polygon(
                        corner(floors, x, y),
                        corner(floors, x + 8, y),
                        corner(floors, x + 8, y + 8),
                        corner(floors, x, y + 8));
            }
        }
        NavMesh mesh = floors.build().setCost(MARSH, 2.5);
        WALLS.forEach(mesh::block);
        GATES.forEach(gate -> mesh.door(gate, "gate"));
        mesh.link(17.5, 12.5, 22.5, 12.5, 5, "jump").setOneWay(true);
        return new Ground(mesh.space(), mesh.toBytes());
    }

    private static int corner(MeshBuilder floors, int x, int y) {
        return floors.vertex(x, y, x * x / 300.0 + y / 11.0);
    }
}
