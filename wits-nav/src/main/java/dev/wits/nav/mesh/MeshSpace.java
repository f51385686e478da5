package dev.wits.nav.mesh;

import static dev.wits.nav.mesh.NavMesh.NONE;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Passable;
import dev.wits.nav.internal.mesh.Plane;
import dev.wits.nav.internal.mesh.Ray;
import dev.wits.nav.internal.meshspace.MeshPlaces;
import dev.wits.nav.internal.meshspace.MeshRouteSearch;
import dev.wits.nav.internal.meshspace.MeshRouter;
import dev.wits.nav.internal.meshspace.MeshWalls;
import dev.wits.nav.internal.meshspace.SearchPool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link NavMesh} as a {@link Space}, for trips, crowds and senses. Get it from {@link NavMesh#space}.
 *
 * <p>A mesh already leaves room for a radius, so this space keeps each body's centre on it, whatever the body's size. Make one
 * mesh for each size that differs much. Its routes pass a tenth of a scale wide of corners. Threads may share it.
 */
public final class MeshSpace implements Space {
    /** How many scales from the mesh a body can be and still count as belonging to its nearest floor. */
    private static final double GRIP = 4;

    /** A body that is pressed this many scales into a wall can still move away from it. */
    private static final double GRAZE = 0.02;

    private final NavMesh mesh;
    private final MeshState state;
    private final MeshPlaces places;
    private final SearchPool searches;

    /** This space at each band of heights, made beforehand so that {@link #atHeight} makes no garbage. */
    private final MeshSpace[] bands;

    private final double height;

    MeshSpace(NavMesh mesh) {
        this.mesh = mesh;
        state = mesh.state;
        places = new MeshPlaces(state.geometry());
        searches = new SearchPool(state);
        height = Double.NaN;
        bands = new MeshSpace[places.bandCount];
        for (int band = 0; band < bands.length; band++) {
            bands[band] = band == MeshPlaces.NO_BAND ? this : new MeshSpace(this, places.height(band));
        }
    }

    private MeshSpace(MeshSpace whole, double height) {
        mesh = whole.mesh;
        state = whole.state;
        places = whole.places;
        searches = whole.searches;
        bands = whole.bands;
        this.height = height;
    }

    /** Returns the mesh. */
    public NavMesh mesh() {
        return mesh;
    }

    @Override
    public MeshSpace atHeight(double height) {
        return bands[places.bandAt(height)];
    }

    @Override
    public double groundAt(double x, double y) {
        if (state.geometry().isFlat()) {
            return state.geometry().lowest;
        }
        int polygon = ground(x, y, height);
        return polygon == NONE ? Double.NaN : Ground.height(state.geometry(), polygon, x, y);
    }

    @Override
    public double floorAbove(double x, double y, double height) {
        return Locator.floorAbove(state.geometry(), x, y, height + scale() / 2);
    }

    @Override
    public double groundAhead(double fromX, double fromY, double toX, double toY) {
        Geometry geometry = state.geometry();
        if (geometry.isFlat()) {
            return geometry.lowest;
        }
        int start = ground(fromX, fromY, height);
        if (start == NONE) {
            return Double.NaN;
        }
        double x = geometry.nearestX(start, fromX, fromY);
        double y = geometry.nearestY(start, fromX, fromY);
        int end = Ray.cast(geometry, Passable.ALL, start, x, y, toX, toY);
        double share = Ray.share(geometry, end, x, y, toX, toY);
        return Ground.height(
                geometry, Ray.polygon(geometry, end), Plane.between(x, toX, share), Plane.between(y, toY, share));
    }

    @Override
    public double scale() {
        return state.geometry().scale;
    }

    @Override
    public boolean hugsCorners() {
        return true;
    }

    @Override
    public double costUnit() {
        return 1;
    }

    @Override
    public long version() {
        return state.version();
    }

    @Override
    public Router router() {
        return new MeshRouter(searches);
    }

    @Override
    public RouteSearch search() {
        return new MeshRouteSearch(state);
    }

    @Override
    public List<Door> doors() {
        return state.doors();
    }

    @Override
    public List<NavLink> links() {
        return state.links();
    }

    @Override
    public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
        return passes(state.toRoutes, fromX, fromY, toX, toY);
    }

    @Override
    public boolean canSweep(double fromX, double fromY, double toX, double toY, double radius) {
        return passes(state.toBodies, fromX, fromY, toX, toY);
    }

    @Override
    public boolean fits(double x, double y, double radius) {
        return Locator.at(state.geometry(), state.toRoutes, x, y, height) != NONE;
    }

    @Override
    public @Nullable Door shutDoorOn(double fromX, double fromY, double toX, double toY, double radius) {
        if (doors().isEmpty() || canSweep(fromX, fromY, toX, toY, radius)) {
            return null;
        }
        Geometry geometry = state.geometry();
        int polygon = ground(fromX, fromY, height);
        for (int left = geometry.polygonCount(); polygon >= 0 && left >= 0; left--) {
            Door door = state.door(polygon);
            if (door != null && door.state() == Door.State.SHUT) {
                return door;
            }
            polygon = Ray.step(geometry, Passable.ALL, polygon, fromX, fromY, toX, toY, geometry.blur);
        }
        return null;
    }

    @Override
    public long nearestPlace(double x, double y, double radius) {
        Geometry geometry = state.geometry();
        int polygon = Locator.at(geometry, state.toRoutes, x, y, height);
        polygon = polygon != NONE ? polygon : MeshWalls.footing(geometry, state.toRoutes, x, y, height, GRIP * scale());
        if (polygon == NONE) {
            return NOWHERE;
        }
        return atHeight(Ground.height(geometry, polygon, x, y))
                .placeAt(geometry.nearestX(polygon, x, y), geometry.nearestY(polygon, x, y));
    }

    @Override
    public boolean visitWalls(WallProbe probe, double range) {
        return MeshWalls.visit(state.geometry(), state.toBodies, probe, height, range);
    }

    @Override
    public long placeAt(double x, double y) {
        long place = places.of(x, y);
        if (bands.length == 1) {
            return place;
        }
        double ground = groundAt(places.x(place), places.y(place));
        return place | places.bandAt(Double.isNaN(ground) ? height : ground);
    }

    @Override
    public double placeX(long place) {
        return places.x(place);
    }

    @Override
    public double placeY(long place) {
        return places.y(place);
    }

    @Override
    public double placeHeight(long place) {
        return places.height(places.band(place));
    }

    private int ground(double x, double y, double near) {
        return Locator.nearest(state.geometry(), Passable.ALL, x, y, near, Locator.DROP, GRIP * scale());
    }

    private boolean passes(Passable floor, double x, double y, double toX, double toY) {
        Geometry geometry = state.geometry();
        int start = Locator.at(geometry, floor, x, y, height);
        start = start != NONE ? start : MeshWalls.footing(geometry, floor, x, y, height, GRAZE * scale());
        if (start == NONE) {
            return false;
        }
        double fromX = geometry.nearestX(start, x, y);
        return Ray.hasArrived(Ray.cast(geometry, floor, start, fromX, geometry.nearestY(start, x, y), toX, toY));
    }
}
