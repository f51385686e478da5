package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.Stagger;
import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.hex.HexLayout;
import java.util.ArrayList;
import java.util.List;

/** A staggered isometric map: its cells are Tiled's columns and rows, and its answers those of the squares that they are. */
record StaggeredBoard(SquareBoard squares, Stagger stagger) implements Board {
    @Override
    public int width() {
        return stagger.columns();
    }

    @Override
    public int height() {
        return stagger.rows();
    }

    @Override
    public HexLayout layout() {
        return stagger.layout();
    }

    @Override
    public String cellsName() {
        return "staggered cells";
    }

    @Override
    public boolean isBlocked(int x, int y) {
        return squares.isBlocked(stagger.x(x, y), stagger.y(x, y));
    }

    @Override
    public double cost(int x, int y) {
        return squares.cost(stagger.x(x, y), stagger.y(x, y));
    }

    @Override
    public boolean hasCosts() {
        return squares.hasCosts();
    }

    @Override
    public double radius() {
        return squares.radius();
    }

    @Override
    public boolean fits(int x, int y) {
        return squares.fits(stagger.x(x, y), stagger.y(x, y));
    }

    @Override
    public Cell cellOf(GameMap.Point point) {
        return tile(new Cell(point.x(), point.y()));
    }

    @Override
    public List<Cell> line(Cell from, Cell to) {
        return tiles(squares.line(square(from), square(to)));
    }

    @Override
    public double bytesFor(Search search) {
        return squares.bytesFor(search);
    }

    @Override
    public Way find(Cell start, Cell goal, Search search) {
        Way way = squares.find(square(start), square(goal), search);
        return new Way(way.status(), way.reason(), way.cost(), way.seconds(), tiles(way.points()));
    }

    @Override
    public double bytesFor(int ends, boolean outward, double limit) {
        return squares.bytesFor(ends, outward, limit);
    }

    @Override
    public Distances.Lookup distances(List<Cell> ends, boolean outward, double limit) {
        Distances.Lookup costs =
                squares.distances(ends.stream().map(this::square).toList(), outward, limit);
        return (x, y) -> costs.at(stagger.x(x, y), stagger.y(x, y));
    }

    @Override
    public void look(Cell viewer, double radius, Cone cone, CellVisitor visitor) {
        List<Cell> seen = new ArrayList<>();
        // The screen's right lies an eighth of a turn before the grid's.
        Cone turned = new Cone(cone.facing() % 360 - 45, cone.angle());
        squares.look(square(viewer), radius, turned, (x, y) -> seen.add(tile(new Cell(x, y))));
        seen.removeIf(cell -> !contains(cell));
        Cell.visitByRows(seen, visitor);
    }

    private Cell square(Cell tile) {
        return new Cell(stagger.x(tile.x(), tile.y()), stagger.y(tile.x(), tile.y()));
    }

    private Cell tile(Cell square) {
        return new Cell(stagger.column(square.x(), square.y()), stagger.row(square.x(), square.y()));
    }

    private List<Cell> tiles(List<Cell> cells) {
        return cells.stream().map(this::tile).toList();
    }
}
