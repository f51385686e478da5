package dev.wits.cli;

import dev.wits.tune.Estimate;
import dev.wits.tune.ExperimentResult;
import dev.wits.tune.FailedGame;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import java.util.Locale;
import java.util.Map;

/** The JSON that {@code sweep} and {@code tune} have in common. */
final class ResultJson {
    private ResultJson() {}

    static void writeCommon(Json json, String game, ExperimentResult findings) {
        json.writeStringProperty("game", game);
        json.writeBooleanProperty("complete", findings.isComplete());
        json.writeObjectPropertyStart("meanings");
        for (Metric metric : findings.metrics()) {
            json.writeObjectPropertyStart(metric.name())
                    .writeStringProperty("meaning", metric.meaning())
                    .writeStringProperty("better", metric.better().name().toLowerCase(Locale.ROOT))
                    .writeEndObject();
        }
        json.writeEndObject();
        json.writeNumberProperty("failed", findings.failureCount());
        json.writeObjectsProperty("failures", findings.failures(), ResultJson::writeFailure);
    }

    private static void writeFailure(Json json, FailedGame failure) {
        json.writeStringProperty("brain", failure.brain());
        writeTraits(json, "traits", failure.traits());
        json.writeNumberProperty("seed", failure.seed());
        json.writeStringProperty("reason", failure.reason());
    }

    static void writeRow(Json json, Row row) {
        json.writeStringProperty("brain", row.brain());
        writeTraits(json, "traits", row.traits());
        json.writeNumberProperty("games", row.games());
        writeMetrics(json, "metrics", row.metrics());
    }

    static void writeTraits(Json json, String key, Map<String, Double> traits) {
        json.writeObjectPropertyStart(key);
        traits.forEach(json::writeNumberProperty);
        json.writeEndObject();
    }

    static void writeMetrics(Json json, String key, Map<String, Estimate> metrics) {
        json.writeObjectPropertyStart(key);
        metrics.forEach((name, estimate) -> json.writeObjectPropertyStart(name)
                .writeNumberProperty("mean", estimate.mean())
                .writeNumberProperty("low", estimate.low())
                .writeNumberProperty("high", estimate.high())
                .writeEndObject());
        json.writeEndObject();
    }
}
