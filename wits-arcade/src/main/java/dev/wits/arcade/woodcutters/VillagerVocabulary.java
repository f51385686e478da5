package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.action;

import dev.wits.arcade.Role;
import dev.wits.core.Trait;
import dev.wits.core.plan.Goal;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Villager}. */
final class VillagerVocabulary {
    enum Job {
        GET_WOOD,
        EAT,
        REST
    }

    enum Step {
        FETCH_AXE,
        CHOP,
        PICK_UP_LOG,
        DELIVER
    }

    static final Trait VIGILANCE = Trait.of("vigilance", 9).between(0, 30);
    static final Goal<Job> JOB = Goal.of("job", Job.class);
    static final Goal<Step> STEP = Goal.of("step", Step.class);
    static final Role<Villager> ROLE = Role.of("villager", VillagerVocabulary::create, "woodcutters", "stack", "fsm");

    private static final double FIRESIDE = 1.5;

    private VillagerVocabulary() {}

    private static Vocabulary<Villager> create() {
        Vocabulary<Villager> words = Vocabulary.of(Villager.class)
                .declare(VIGILANCE)
                .declare(JOB.key())
                .declare(STEP.key())
                .effect("take an axe", Villager::takeAxe)
                .leaf(action("choose a tree", Villager::chooseTree))
                .leaf(action("chop", Villager::chop))
                .effect("leave the tree", Villager::leaveTree)
                .leaf(action("pick it up", Villager::pickUpLog))
                .effect("start a load", Villager::startLoad)
                .effect("stack the log", Villager::deliver)
                .effect("eat", Villager::finishMeal)
                .effect("join the fight", Villager::joinFight)
                .effect("leave the fight", Villager::leaveFight)
                .condition("has axe", Villager::hasAxe)
                .condition("has log", villager -> villager.hasLog)
                .condition("loose log", Villager::seesLooseLog)
                .condition("delivered", Villager::hasDelivered)
                .condition("busy", Villager::isBusy)
                .number("hunger", Villager::hunger)
                .number("pile", villager -> villager.village.logsOnPile())
                .number("seconds to the shed", villager -> villager.secondsTo(Village.SHED))
                .number("seconds to the log", villager -> villager.secondsTo(villager.looseLog()));
        Errands.addPlace(words, "the shed", villager -> Village.SHED, Errands.NEAR);
        Errands.addPlace(words, "the tree", Villager::treeSpot, Errands.ARMS_LENGTH);
        Errands.addPlace(words, "the log", Villager::looseLog, Errands.NEAR);
        Errands.addPlace(words, "the woodpile", villager -> Village.PILE, Errands.NEAR);
        Errands.addPlace(words, "the fire", villager -> Village.FIRE, FIRESIDE);
        return Errands.addFighting(words);
    }
}
