package dev.wits.motion.crowd;

import java.util.List;

/**
 * Bends a disc's wish early, so that it passes others without coming to close quarters. This is optimal reciprocal
 * collision avoidance (ORCA; van den Berg, Guy, Lin and Manocha, 2011), with the effort shared by mass.
 *
 * <p>On its own that method stands still in a throng. Here it may only slow a disc so far; {@link RightOfWay} settles
 * whatever is left.
 */
final class Anticipation {
    /** How many seconds ahead a collision is avoided. */
    private static final double HORIZON = 1.5;

    /** The room left between two that pass, as a share of their radii. */
    private static final double MARGIN = 0.1;

    /** The share of its wish that a disc keeps pressing on with, whatever lies ahead. */
    private static final double PRESSING = 0.5;

    /** A disc that is slowed veers by this share of the speed that it lost. All veer one way, so lanes form. */
    private static final double VEER = 0.5;

    private static final double SMOOTHING_SECONDS = 0.15;

    private final Surroundings near;
    private final HalfPlanes limits = new HalfPlanes();

    Anticipation(Surroundings near) {
        this.near = near;
    }

    /** Updates the disc's dodge. One that is skirting others has chosen its way already. */
    void look(Disc disc, List<Disc> discs, boolean skirting, double seconds) {
        double squared = disc.wishX * disc.wishX + disc.wishY * disc.wishY;
        if (squared == 0 || skirting) {
            disc.swerveX = 0;
            disc.swerveY = 0;
            disc.dodgeX = 0;
            disc.dodgeY = 0;
            return;
        }
        if (disc.looksFar) {
            swerve(disc, discs, squared, seconds);
        }
        double share = seconds / (SMOOTHING_SECONDS + seconds);
        disc.dodgeX += (disc.swerveX - disc.dodgeX) * share;
        disc.dodgeY += (disc.swerveY - disc.dodgeY) * share;
        if (Math.abs(disc.dodgeX) + Math.abs(disc.dodgeY) < 1e-6 * disc.speed) {
            disc.dodgeX = 0;
            disc.dodgeY = 0;
        }
    }

    private void swerve(Disc disc, List<Disc> discs, double squared, double seconds) {
        double horizon = Math.max(2 * seconds, Math.min(HORIZON, disc.secondsToGo));
        limits.start(disc.wishX, disc.wishY, disc.speed);
        double duty = 0;
        for (int sighting = near.firstNeighbor(disc), end = near.end(disc); sighting < end; sighting++) {
            Disc other = discs.get(near.other(sighting));
            boolean along = disc.goesWith(other);
            if (!along || disc.isBehind(other)) {
                boolean passive = other.wishX == 0 && other.wishY == 0;
                double beforeX = limits.x;
                double share = along || passive ? 1 : other.mass / (disc.mass + other.mass);
                avoid(disc, other, sighting, horizon, share);
                duty = !along && limits.x != beforeX ? Math.max(duty, Math.min(1, 2 * share)) : duty;
            }
        }
        double kept = (limits.x * disc.wishX + limits.y * disc.wishY) / squared;
        double side = (limits.y * disc.wishX - limits.x * disc.wishY) / squared;
        double veer = side > -0.05 ? duty * VEER * Math.max(0, Math.min(1, 1 - kept)) : 0;
        double press = Math.max(0, PRESSING - kept) - 1;
        disc.swerveX = limits.x + press * disc.wishX - veer * disc.wishY;
        disc.swerveY = limits.y + press * disc.wishY + veer * disc.wishX;
    }

    /**
     * The relative velocities that collide within the horizon form a cone with a rounded tip. This finds the nearest way
     * out of it, and takes a share of that change.
     */
    private void avoid(Disc disc, Disc other, int sighting, double horizon, double share) {
        double toX = other.x - disc.x;
        double toY = other.y - disc.y;
        double closingX = disc.velocityX - other.velocityX;
        double closingY = disc.velocityY - other.velocityY;
        double reach = (disc.radius + other.radius) * (1 + MARGIN);
        double squared = toX * toX + toY * toY;
        double normalX = near.normalX(sighting);
        double normalY = near.normalY(sighting);
        double change;
        double fromTipX = closingX - toX / horizon;
        double fromTipY = closingY - toY / horizon;
        double fromTip = fromTipX * fromTipX + fromTipY * fromTipY;
        double along = fromTipX * toX + fromTipY * toY;
        if (squared <= reach * reach) {
            change = -(closingX * normalX + closingY * normalY);
        } else if (along < 0 && along * along > reach * reach * fromTip) {
            double length = Math.sqrt(fromTip);
            normalX = fromTipX / length;
            normalY = fromTipY / length;
            change = reach / horizon - length;
        } else {
            double side = Math.sqrt(squared - reach * reach) * (toX * fromTipY >= toY * fromTipX ? 1 : -1);
            normalX = (-toX * reach - toY * side) / squared;
            normalY = (toX * side - toY * reach) / squared;
            change = -(closingX * normalX + closingY * normalY);
        }
        limits.require(normalX, normalY, disc.velocityX * normalX + disc.velocityY * normalY + share * change);
    }
}
