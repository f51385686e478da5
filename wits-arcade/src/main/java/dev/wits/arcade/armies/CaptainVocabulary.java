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
                .effect("march in formation", CaptainVocabulary::marchAsAsked)
                .effect("halt", Company::halt)
                .condition("in command", Company::isInCommand)
                .condition("troops rejoined", (company, context) -> company.hasStragglers(site(context)))
                .condition("in the ring", (company, context) -> company.isAt(site(context)))
                .condition("cut off", (company, context) -> company.isCutOff(site(context)))
                .condition("it is up", (company, context) -> !company.canRaise(site(context)));
        for (Drill drill : Drill.values()) {
            String manner = drill == Drill.NONE ? "as a rabble" : "in a " + drill;
            words.effect("march " + manner, (company, context) -> company.march(site(context), drill));
        }
        for (Site site : Site.values()) {
            addSite(words, site);
        }
        return words;
    }

    private static void addSite(Vocabulary<Company> words, Site site) {
        words.condition(site + " is ours", company -> company.canRaise(site))
                .number(site + " seconds", company -> company.secondsTo(site))
                .number(site + " worth", company -> company.banner(site).worth())
                .number(site + " rivals", company -> company.companiesAhead(site));
    }

    private static void marchAsAsked(Company company, Context context) {
        company.march(site(context), company.banner(site(context)).drill);
    }

    private static Site site(Context context) {
        return BANNER.getOr(context, Site.CASTLE);
    }
}
