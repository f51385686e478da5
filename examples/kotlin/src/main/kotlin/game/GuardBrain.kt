package game

import dev.wits.core.Behavior
import dev.wits.core.Behaviors.keepDoing
import dev.wits.core.Behaviors.machine
import dev.wits.core.Behaviors.named
import dev.wits.core.Behaviors.priority
import dev.wits.core.Behaviors.sequence
import dev.wits.core.Behaviors.waitFor
import dev.wits.core.Behaviors.`when`
import dev.wits.core.Brain
import dev.wits.motion.Navigator.goTo
import dev.wits.motion.Navigator.goToPoint

private val round: Behavior<Guard> = sequence(
    goTo("walk to the gate", Guard::navigator, { 10.5 }, { 0.5 }),
    waitFor(1.0),
    goTo("walk to the post", Guard::navigator, { it.post.x() }, { it.post.y() }),
)

private val attack: Behavior<Guard> = sequence(
    goToPoint("chase", Guard::navigator, { it.actor.lastKnown() }) { trip -> trip.within(1.0) },
    named("strike", waitFor(2.0)),
)

private val duty: Behavior<Guard> = machine("duty") { m ->
    m.state("patrol", round).`when`("thief in sight", { it.actor.seesTarget() }, "attack")
    m.state("attack", attack).`when`("thief lost", { it.actor.target() == null }, "patrol")
}

/** One brain serves every guard. */
val guardBrain: Brain<Guard> = Brain.of(
    "guard",
    Guard::class.java,
    priority(`when`("hurt", Guard::isHurt, keepDoing("back away", Guard::backAway)), duty),
)
