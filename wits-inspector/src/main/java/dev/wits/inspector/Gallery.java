package dev.wits.inspector;

import java.util.ArrayList;
import java.util.List;

/** A page of cards from which the viewer picks a scene. Pass it to {@link Inspector#offer}. */
public final class Gallery {
    record Card(String title, String blurb, Painter thumbnail, Runnable onChosen) {}

    final String title;
    final String introduction;
    final List<Card> cards = new ArrayList<>();

    /** Starts an empty gallery, under a heading and a sentence or two. */
    public Gallery(String title, String introduction) {
        this.title = title;
        this.introduction = introduction;
    }

    /**
     * Adds a card. Both callbacks run on the game's thread, between ticks.
     *
     * @param thumbnail draws the card's picture, once, when a viewer first opens the gallery
     * @param onChosen starts the game and calls {@link Inspector#show}
     */
    public Gallery add(String title, String blurb, Painter thumbnail, Runnable onChosen) {
        cards.add(new Card(title, blurb, thumbnail, onChosen));
        return this;
    }
}
