package dev.wits.formats.map;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Exempts a class from the Android signature check. Its caller must catch the {@link LinkageError} of loading it. */
@Target(ElementType.TYPE)
@interface NotOnAndroid {}
