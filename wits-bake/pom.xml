<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wits-bake</artifactId>
  <name>Wits Bake</name>
  <description>Makes navigation meshes from 2D outlines and 3D levels.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-nav</artifactId>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <version>1.20.0</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <version>1.5.6</version>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-formats</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
