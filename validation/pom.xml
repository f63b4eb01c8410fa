<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.conjugate</groupId>
    <artifactId>conjugate-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>conjugate-validation</artifactId>
  <name>conjugate-validation</name>
  <description>Decides whether draws agree with an exact posterior: the battery, problems, the suite and test assertions.</description>

  <dependencies>
    <dependency>
      <groupId>dev.conjugate</groupId>
      <artifactId>conjugate-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.conjugate</groupId>
      <artifactId>conjugate-sampling</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
