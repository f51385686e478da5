package dev.wits.arcade.armies;

import dev.wits.arcade.Role;
import dev.wits.core.Context;
import dev.wits.core.plan.Goal;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Company}. How its troops get anywhere is left to the crowd. */
final class CaptainVocabulary {
    static final Role<Company> ROLE = Role.of("captain", CaptainVocabulary::create, "armies", "drilled", "rabble");

    private static final Goal<Site> BANNER = Goal.of("banner", Site.class);

    private CaptainVocabulary() {}

    private static Vocabulary<Company> create() {
        Vocabulary<Company> words = Vocabulary.of(Company.class)
                .declare(BANNER.key())
                .describe("banner", "The site that the orders and tests are about. While it is empty, that is CASTLE.")
                .effect("march in formation", CaptainVocabulary::marchAsAsked)
                .describe("march in formation", "Sends the troops in the formation that the banner names.")
                .effect("halt", Company::halt)
                .describe("halt", "Stops the troops.")
                .condition("in command", Company::isInCommand)
                .describe("in command", "The player has left the captain some troops to lead.")
                .condition("troops rejoined", (company, context) -> company.hasStragglers(site(context)))
                .describe("troops rejoined", "Some troops have not had the order.")
                .condition("in the ring", (company, context) -> company.isAt(site(context)))
                .describe("in the ring", "Some troops stand at the banner.")
                .condition("cut off", (company, context) -> company.isCutOff(site(context)))
                .describe("cut off", "The order has ended, and got nobody there.")
                .condition("it is up", (company, context) -> !company.canRaise(site(context)))
                .describe("it is up", "The banner is no longer theirs to raise.");
        for (Drill drill : Drill.values()) {
            String manner = drill == Drill.NONE ? "as a rabble" : "in a " + drill;
            words.effect("march " + manner, (company, context) -> company.march(site(context), drill))
                    .describe("march " + manner, "Sends the troops " + manner + ".");
        }
        for (Site site : Site.values()) {
            addSite(words, site);
        }
        return words;
    }

    private static void addSite(Vocabulary<Company> words, Site site) {
        words.condition(site + " is ours", company -> company.canRaise(site))
                .describe(site + " is ours", "A banner waits there that this company can raise.")
                .number(site + " seconds", company -> company.secondsTo(site))
                .describe(site + " seconds", "The march there, as the crow flies.")
                .number(site + " worth", company -> company.banner(site).worth())
                .describe(site + " worth", "Its banner's points now, from 20 to 100.")
                .number(site + " rivals", company -> company.companiesAhead(site))
                .describe(site + " rivals", "How many of this army's companies would be there first.");
    }

    private static void marchAsAsked(Company company, Context context) {
        company.march(site(context), company.banner(site(context)).drill);
    }

    private static Site site(Context context) {
        return BANNER.getOr(context, Site.CASTLE);
    }
}
