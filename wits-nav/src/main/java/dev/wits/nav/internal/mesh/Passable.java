package dev.wits.nav.internal.mesh;

/** Says which polygons are floor to someone. The others are walls. */
@FunctionalInterface
public interface Passable {
    Passable ALL = polygon -> true;

    boolean isOpen(int polygon);
}
