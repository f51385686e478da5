package dev.wits.core;

/** Inverts or forces the result of its child. */
final class ResultPart extends Part {
    private final Part child;
    private final Status onSuccess;
    private final Status onFailure;

    ResultPart(Placement placement, Behavior<?> body, Status onSuccess, Status onFailure) {
        super(placement);
        this.child = placement.child(body);
        this.onSuccess = onSuccess;
        this.onFailure = onFailure;
        transparent = true;
    }

    @Override
    Status update(Mind<?> mind) {
        Status status = child.run(mind);
        return status == Status.RUNNING ? status : status == Status.SUCCESS ? onSuccess : onFailure;
    }
}
