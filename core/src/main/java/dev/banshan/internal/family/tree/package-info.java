/** Games on a tree whose value comes from folding it up from the leaves. */
package dev.banshan.internal.family.tree;
