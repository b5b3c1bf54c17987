(* What the exact path needs of the finite numbers of src/exact/digits.hpp. *)
From Coq Require Import Reals.
From Flocq Require Import Raux.
From Truevec Require Import Contract.
Open Scope R_scope.

Class exact_numbers := {
  number : Type;
  is_worth : number -> R -> Prop;
  number_zero : number;
  number_one : number;
  number_of : value -> number;
  number_sum : number -> number -> number;
  number_product : number -> number -> number;
  number_negated : number -> number;
  number_is_zero : number -> bool;
  number_is_negative : number -> bool;
  number_order : number -> number -> comparison;

  worth_unique a x y : is_worth a x -> is_worth a y -> x = y;
  zero_worth : is_worth number_zero 0;
  one_worth : is_worth number_one 1;
  double_worth x s : is_in Binary64 (Finite x s) -> is_worth (number_of (Finite x s)) x;
  sum_worth a b x y : is_worth a x -> is_worth b y -> is_worth (number_sum a b) (x + y);
  product_worth a b x y : is_worth a x -> is_worth b y -> is_worth (number_product a b) (x * y);
  negated_worth a x : is_worth a x -> is_worth (number_negated a) (- x);
  is_zero_worth a x : is_worth a x -> number_is_zero a = true <-> x = 0;
  is_negative_worth a x : is_worth a x -> x <> 0 -> number_is_negative a = true <-> x < 0;
  order_worth a b x y : is_worth a x -> is_worth b y -> number_order a b = Rcompare x y }.
