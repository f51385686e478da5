package game

import dev.wits.motion.Navigator
import dev.wits.motion.Point
import dev.wits.motion.SimpleBody
import dev.wits.motion.Steering
import dev.wits.tactics.Perception
import dev.wits.tactics.Tactics

/** The game's own class. It extends nothing, and holds what Wits needs to move it and to let it see. */
class Guard(name: String, val post: Point, tactics: Tactics) {
    var health = 100
    val body = SimpleBody(post.x(), post.y(), 0.3, 2.5)
    val steering = Steering(body)
    val navigator = Navigator(steering, tactics.space())
    val mind = guardBrain.spawn(this, 42)
    val actor = tactics.add(name, "guards", body).attach(mind, Perception.STANDARD)

    val isHurt get() = health < 30

    /** Steers away from where the foe was last sensed. */
    fun backAway() {
        val foe = actor.lastKnown() ?: return
        steering.flee(foe.x(), foe.y(), 1.0)
    }

    fun update(seconds: Double) {
        steering.clear()
        mind.tick(seconds)
        body.move(steering.x(), steering.y(), seconds)
        body.collide(actor.tactics().space())
    }
}
