package dev.wits.arcade.cover;

import dev.wits.arcade.Role;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach the sentry. */
final class SentryVocabulary {
    static final Role<Walker> ROLE = Role.of("sentry", SentryVocabulary::create, "cover", "sentry");

    private SentryVocabulary() {}

    private static Vocabulary<Walker> create() {
        return Vocabulary.of(Walker.class)
                .effect(
                        "pick any other post",
                        (sentry, context) -> skipPosts(sentry, context.random(Yard.POSTS.size() - 1)))
                .describe("pick any other post", "Draws a post to walk to.")
                .effect("pick the next post", sentry -> skipPosts(sentry, 0))
                .describe("pick the next post", "Takes the posts in turn.")
                .leaf(Walker.goToDestination("walk"))
                .describe("walk", "Walks to the post that was picked, and succeeds there.");
    }

    private static void skipPosts(Walker sentry, int skipped) {
        sentry.destination = Yard.POSTS.get((Yard.POSTS.indexOf(sentry.destination) + 1 + skipped) % Yard.POSTS.size());
    }
}
