package dev.wits.inspector;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A gallery while it is on offer. Thumbnails may be slow, so they are painted on demand, and one in each tick. */
final class GalleryCards {
    private final Gallery gallery;
    private final List<Gallery.Card> cards;
    private final byte[] @Nullable [] thumbnails;
    private boolean wanted;
    private int painted;

    GalleryCards(Gallery gallery) {
        this.gallery = gallery;
        cards = List.copyOf(gallery.cards);
        thumbnails = new byte[cards.size()][];
    }

    void wantThumbnails() {
        wanted = true;
    }

    boolean needsPainting() {
        return wanted && painted < cards.size();
    }

    void paintNext() {
        int index = painted++;
        JsonWriter json = new JsonWriter();
        Easel.paintAlone(json, cards.get(index).thumbnail());
        thumbnails[index] = json.toBytes();
    }

    void choose(int index) {
        if (index >= 0 && index < cards.size()) {
            // The rest can wait until the gallery is opened again.
            wanted = false;
            cards.get(index).onChosen().run();
        }
    }

    byte[] toJson() {
        JsonWriter json = new JsonWriter().beginObject();
        json.name("title").value(gallery.title).name("introduction").value(gallery.introduction);
        json.name("cards").beginArray();
        for (int i = 0; i < cards.size(); i++) {
            json.beginObject().name("title").value(cards.get(i).title());
            json.name("blurb").value(cards.get(i).blurb());
            byte[] thumbnail = thumbnails[i];
            if (thumbnail != null) {
                json.name("picture").raw(thumbnail);
            }
            json.endObject();
        }
        return json.endArray().endObject().toBytes();
    }
}
