package dev.wits.formats.map;

import dev.wits.formats.map.LayerPlacement.Stand;
import java.util.LongSummaryStatistics;

/** The smallest box of whole tiles round those of an infinite map, where they are drawn. */
final class InfiniteBounds {
    final LongSummaryStatistics columns = new LongSummaryStatistics();
    final LongSummaryStatistics rows = new LongSummaryStatistics();

    void add(TileData data, LayerPlacement placement, Tilesets tilesets) {
        int cells = placement.cellsPerTile();
        StaggeredTiles stagger = placement.projection().stagger();
        GidCache<Stand> stands = new GidCache<>(gid -> placement.stand(tilesets.tile(gid), gid));
        data.visit((x, y, gid) -> {
            Stand stand = stands.get(gid);
            if (stagger != null) {
                columns.accept(stagger.column(x, y, stand));
                rows.accept(stagger.row(x, y, stand));
                return;
            }
            columns.accept(x + Math.floorDiv(stand.left(), cells));
            columns.accept(x + Math.floorDiv(stand.left() + cells - 1, cells));
            rows.accept(y + Math.floorDiv(stand.top(), cells));
            rows.accept(y + Math.floorDiv(stand.top() + cells - 1, cells));
        });
    }
}
