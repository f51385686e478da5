package dev.wits.formats.map;

import dev.wits.formats.Source;
import java.io.Reader;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Runs Jackson over a level editor's file, and words its complaints. */
final class JsonFile {
    private JsonFile() {}

    /**
     * @param saveAgain the cure for a damaged file
     * @param value reads the one value of the file, from its first token
     */
    static <T> T parse(Source source, Reader text, String saveAgain, Function<JsonParser, T> value) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(2 * Element.DEEPEST_NESTING)
                        .maxStringLength(Limits.FILE_BYTES)
                        .build())
                .build();
        try (JsonParser json = factory.createParser(ObjectReadContext.empty(), text)) {
            if (json.nextToken() == null) {
                throw source.problem(0, 0, "the file holds only comments", saveAgain);
            }
            T root = value.apply(json);
            if (json.nextToken() != null) {
                throw source.problem(
                        json.currentTokenLocation().getLineNr(), 0, "more follows the end of the JSON", "remove it");
            }
            return root;
        } catch (StreamConstraintsException excess) {
            throw source.problem(0, 0, "the JSON nests too deeply, or holds an overlong name or number", saveAgain);
        } catch (JacksonException malformed) {
            TokenStreamLocation place = malformed.getLocation();
            throw source.problem(
                    place == null ? 0 : place.getLineNr(),
                    place == null ? 0 : place.getColumnNr(),
                    "the JSON is damaged: "
                            + malformed
                                    .getOriginalMessage()
                                    .replaceFirst("(?s)\\s*(: enable `|\\(start marker|\\(for root|\n).*", ""),
                    "check that the file is not cut short, or " + saveAgain);
        }
    }
}
