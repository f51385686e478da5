<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wits-lessons</artifactId>
  <description>Short programs that teach one idea each, and the check that the manual's code is real.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-tactics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-formats</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-inspector</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
