plugins {
    kotlin("jvm") version "2.4.21"
    application
}

repositories {
    mavenLocal { content { includeGroup("dev.wits") } }
    mavenCentral()
}

dependencies {
    implementation("dev.wits:wits-tactics:0.2.0")
}

application {
    mainClass = "game.MainKt"
}
