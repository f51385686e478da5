package dev.wits.core;

import dev.wits.core.internal.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A behaviour laid out as parts in preorder. Immutable, and shared by every mind and thread. */
final class Program {
    final Part[] parts;
    final Part root;
    final int slotCount;
    final int objectCount;
    final List<Declaration> declarations;
    final List<NodeInfo> nodes;
    final ObjectCell[] objectCells;

    /** Equal for two programs only if their nodes and links are the same, in the same order. */
    final long fingerprint;

    /** Built on the first load, since most brains never need it. */
    private volatile @Nullable Map<String, Part> byKey;

    Program(Part[] parts, int slotCount, int objectCount, List<Declaration> declarations) {
        this.parts = parts;
        this.root = parts[0];
        this.slotCount = slotCount;
        this.objectCount = objectCount;
        this.declarations = List.copyOf(declarations);
        List<NodeInfo> infos = new ArrayList<>();
        List<ObjectCell> cells = new ArrayList<>();
        long hash = 0;
        for (Part part : parts) {
            infos.add(part.info);
            cells.addAll(List.of(part.objectCells));
            hash = Words.hash(hash + part.signature + part.end, part.info.segment);
            for (Link link : part.info.links) {
                hash = Words.hash(hash + link.to().id(), link.label());
            }
        }
        this.nodes = List.copyOf(infos);
        this.objectCells = cells.toArray(new ObjectCell[0]);
        this.fingerprint = hash;
    }

    @Nullable
    Part find(String key) {
        Map<String, Part> map = byKey;
        if (map == null) {
            map = new HashMap<>();
            for (Part part : parts) {
                map.put(part.info.key(), part);
            }
            byKey = map;
        }
        return map.get(key);
    }

    <D extends Declaration> @Nullable D declared(Class<D> sort, String name) {
        for (Declaration declaration : declarations) {
            if (sort.isInstance(declaration) && declaration.name.equals(name)) {
                return sort.cast(declaration);
            }
        }
        return null;
    }
}
