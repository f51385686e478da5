package dev.wits.core.observe;

import dev.wits.core.observe.Shape.Look;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** Writes a figure in Graphviz's DOT language. */
final class DotText {
    private static final List<Look> AIDS = Arrays.asList(Look.START, Look.SOURCE, Look.LABEL);

    private final StringBuilder out = new StringBuilder();
    private final Queue<Shape> labelNodes = new ArrayDeque<>();

    private DotText() {}

    static String of(Figure figure) {
        return new DotText().write(figure);
    }

    private String write(Figure figure) {
        figure.arrows.stream().filter(DotText::needsLabelNode).forEach(this::addLabelNode);
        out.append("digraph ").append(quote(figure.page.lines)).append(" {\n");
        out.append("    graph [compound=true, fontname=Helvetica, fontsize=12, labeljust=l, nodesep=0.35, pad=0.1");
        out.append(figure.runsLeftToRight() ? ", rankdir=LR];\n" : "];\n");
        out.append("    node [fontname=Helvetica, fontsize=12, fontcolor=\"#1c2333\", height=0.4];\n");
        out.append("    edge [fontname=Helvetica, fontsize=10, color=\"#5b667e\", arrowsize=0.8];\n");
        figure.page.members.forEach(shape -> shape(shape, "    "));
        figure.arrows.forEach(this::arrow);
        return out.append("}\n").toString();
    }

    private void shape(Shape shape, String indent) {
        List<String> lines = shape.look == Look.BOX ? Arrays.asList(String.join(" ", shape.lines)) : shape.lines;
        String paint = "label=" + quote(lines) + ", fillcolor=\"" + shape.look.fill + "\", color=\"" + shape.look.stroke
                + "\", " + outline(shape.look);
        if (shape.look == Look.BOX) {
            out.append(indent).append("subgraph cluster_").append(shape.id).append(" {\n");
            out.append(indent).append("    graph [").append(paint).append("];\n");
            shape.members.forEach(member -> shape(member, indent + "    "));
            out.append(indent).append("}\n");
        } else {
            out.append(indent).append(shape.id).append(" [").append(paint).append("];\n");
        }
    }

    private static String outline(Look look) {
        return switch (look) {
            case BOX -> "style=\"rounded,filled\", margin=14";
            case LABEL -> "shape=plaintext, fontsize=10, width=0, height=0, margin=0.03";
            case START -> "shape=point, width=0.14, height=0.14";
            case JUNCTION -> "shape=circle, style=filled, width=0.4, margin=0.02";
            case STATE -> "shape=box, style=\"rounded,filled\"";
            case FINAL -> "shape=box, style=\"rounded,filled\", peripheries=2";
            case SOURCE -> "shape=box, style=\"rounded,filled,dashed\"";
            case CONDITION -> "shape=ellipse, style=filled";
            case BRANCH -> "shape=box, style=filled, ordering=out";
            case ACTION -> "shape=box, style=filled";
        };
    }

    private void arrow(Figure.Arrow arrow) {
        if (needsLabelNode(arrow)) {
            Shape label = labelNodes.remove();
            edge(arrow.from(), label, arrow.line(), "arrowhead=none");
            edge(label, arrow.to(), arrow.line(), "");
        } else {
            List<String> padded = new ArrayList<>();
            arrow.label().forEach(line -> padded.add(" " + line + " "));
            edge(arrow.from(), arrow.to(), arrow.line(), padded.isEmpty() ? "" : "label=" + quote(padded));
        }
    }

    /** Graphviz may put an edge's label on the part that it cuts off inside a box. A node stays where it belongs. */
    private static boolean needsLabelNode(Figure.Arrow arrow) {
        return !arrow.label().isEmpty() && (arrow.from().look == Look.BOX || arrow.to().look == Look.BOX);
    }

    private void addLabelNode(Figure.Arrow arrow) {
        Shape around = arrow.from();
        while (around.box != null && !around.holds(arrow.to())) {
            around = around.box;
        }
        labelNodes.add(new Shape("label" + labelNodes.size(), Look.LABEL, around, String.join(" ", arrow.label())));
    }

    private void edge(Shape from, Shape to, Figure.Line line, String extra) {
        List<String> attributes = new ArrayList<>();
        attributes.add(extra);
        attributes.add(
                switch (line) {
                    case BRANCH -> "arrowhead=none";
                    case DASHED -> "style=dashed";
                    case CONTROL -> "penwidth=2";
                    case SOLID -> "";
                });
        attributes.add(from.look == Look.BOX ? "ltail=cluster_" + from.id : "");
        attributes.add(to.look == Look.BOX ? "lhead=cluster_" + to.id : "");
        attributes.removeIf(String::isEmpty);
        out.append("    ").append(anchor(from, true).id).append(" -> ").append(anchor(to, false).id);
        out.append(attributes.isEmpty() ? "" : " [" + String.join(", ", attributes) + "]")
                .append(";\n");
    }

    /** An edge joins nodes, and is cut off at the box: it enters towards the top node, and leaves from the last. */
    private static Shape anchor(Shape shape, boolean leaving) {
        if (shape.look != Look.BOX) {
            return shape;
        }
        Shape chosen = shape.members.get(0);
        for (Shape member : shape.members) {
            if (leaving ? !AIDS.contains(member.look) : member.look == Look.START) {
                chosen = member;
            }
        }
        return anchor(chosen, leaving);
    }

    private static String quote(List<String> lines) {
        String text = String.join("\n", lines);
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                        .replace("\n", "\\n")
                + '"';
    }
}
