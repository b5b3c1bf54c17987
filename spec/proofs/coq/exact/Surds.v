(* src/exact/surds.cpp: sums, products and signs of surds end and are right, however the roots nest.
   Each function is a body, whose recursive calls are a parameter, and then that body nested. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Raux.
From Truevec Require Import Contract Ending Kinds ExactNumbers.
Open Scope R_scope.

Section Surds.
Context {numbers : exact_numbers}.

(* `One` is the address of the constant. A copy of it is `Kept`, as every other surd is. *)
Inductive surd := Null | One | Kept (roots : Z) (leaf : number) (a b r : surd).

Definition roots_of x := match x with Kept k _ _ _ _ => k | _ => 0%Z end.
Definition leaf_of x := match x with Kept _ leaf _ _ _ => leaf | _ => number_one end.
Definition a_of x := match x with Kept _ _ a _ _ => a | _ => Null end.
Definition b_of x := match x with Kept _ _ _ b _ => b | _ => Null end.
Definition r_of x := match x with Kept _ _ _ _ r => r | _ => Null end.
Definition is_one x := match x with One => true | _ => false end.

Definition surd_of leaf := Kept 0 leaf Null Null Null.
Definition zero := surd_of number_zero.
Definition is_zero x := (roots_of x =? 0)%Z && number_is_zero (leaf_of x).
Definition root (roots : Z) positive := Kept roots number_zero zero One positive.

Definition last_of x y := if (roots_of y <? roots_of x)%Z then x else y.
Definition first_part x like := if (roots_of x =? roots_of like)%Z then a_of x else x.
Definition second_part x like := if (roots_of x =? roots_of like)%Z then b_of x else zero.
Definition with_root_of like a b :=
  if is_zero b then a else Kept (roots_of like) number_zero a b (r_of like).

Fixpoint nested {A B} (body : (A -> option B) -> A -> option B) (depth : nat) : A -> option B :=
  match depth with O => fun _ => None | S less => body (nested body less) end.
Definition depth_for x := S (Z.to_nat (roots_of x)).

Definition sum_body (sum : surd * surd -> option surd) '(x, y) :=
  if is_zero x then Some y else if is_zero y then Some x else
  let last := last_of x y in
  if (roots_of last =? 0)%Z then Some (surd_of (number_sum (leaf_of x) (leaf_of y))) else
  a <- sum (first_part x last, first_part y last) ;;
  b <- sum (second_part x last, second_part y last) ;;
  Some (with_root_of last a b).
Definition sum '(x, y) := nested sum_body (depth_for (last_of x y)) (x, y).

Definition negated_body (negated : surd -> option surd) x :=
  if (roots_of x =? 0)%Z then Some (surd_of (number_negated (leaf_of x))) else
  a <- negated (a_of x) ;; b <- negated (b_of x) ;; Some (with_root_of x a b).
Definition negated x := nested negated_body (depth_for x) x.

Definition product_body (product : surd * surd -> option surd) '(x, y) :=
  if is_one x || is_zero y then Some y else if is_one y || is_zero x then Some x else
  let last := last_of x y in
  if (roots_of last =? 0)%Z then Some (surd_of (number_product (leaf_of x) (leaf_of y))) else
  let a := first_part x last in let b := second_part x last in
  let c := first_part y last in let d := second_part y last in
  ac <- product (a, c) ;; bd <- product (b, d) ;; bdr <- product (bd, r_of last) ;;
  ad <- product (a, d) ;; bc <- product (b, c) ;;
  plain <- sum (ac, bdr) ;; rooted <- sum (ad, bc) ;; Some (with_root_of last plain rooted).
Definition product '(x, y) := nested product_body (depth_for (last_of x y)) (x, y).

Definition sign_body (sign : surd -> option Z) x : option Z :=
  if is_zero x then Some 0%Z else
  if (roots_of x =? 0)%Z then Some (if number_is_negative (leaf_of x) then -1 else 1)%Z else
  of_a <- sign (a_of x) ;; of_b <- sign (b_of x) ;;
  if (0 <=? of_a * of_b)%Z then Some (if (of_a =? 0)%Z then of_b else of_a) else
  aa <- product (a_of x, a_of x) ;; bb <- product (b_of x, b_of x) ;;
  bbr <- product (bb, r_of x) ;; less <- negated bbr ;; excess <- sum (aa, less) ;;
  of_excess <- sign excess ;; Some (of_a * of_excess)%Z.
Definition sign x := nested sign_body (depth_for x) x.

Section Meaning.
Variable radicand : Z -> R.

(* The surd has only the first n roots, and this value. *)
Inductive denotes (n : Z) : surd -> R -> Prop :=
| Leaf x u : (0 <= n)%Z -> x <> Null -> roots_of x = 0%Z -> is_worth (leaf_of x) u ->
    (is_one x = true -> u = 1) -> denotes n x u
| Rooted k leaf a b r u v : (0 < k <= n)%Z -> denotes (k - 1) a u -> denotes (k - 1) b v ->
    denotes (k - 1) r (radicand k) -> 0 < radicand k ->
    denotes n (Kept k leaf a b r) (u + v * sqrt (radicand k)).

Definition gives n code u := ends_with code (fun z => denotes n z u).

Lemma denotes_equal n x u v : denotes n x u -> u = v -> denotes n x v.
Proof. now intros ? <-. Qed.

Lemma denotes_roots n x u : denotes n x u -> (0 <= roots_of x <= n)%Z.
Proof. destruct 1; cbn; lia. Qed.

Lemma denotes_one_value n x u : denotes n x u -> forall v, denotes n x v -> u = v.
Proof.
  induction 1 as [n x u _ _ Roots Worth _ | n k leaf a b r u v K _ A _ B _ _ _]; intros w D.
  - destruct D; [eapply worth_unique; eassumption | cbn in Roots; lia].
  - inversion D; subst; [cbn in *; lia |]. erewrite A, B; eauto.
Qed.

Lemma denotes_within n m x u : denotes n x u -> (roots_of x <= m)%Z -> denotes m x u.
Proof. destruct 1; cbn; intros; [apply Leaf | apply Rooted]; auto; lia. Qed.

Lemma surd_of_right n leaf u : (0 <= n)%Z -> is_worth leaf u -> denotes n (surd_of leaf) u.
Proof. intros. now apply Leaf. Qed.

Lemma zero_right n : (0 <= n)%Z -> denotes n zero 0.
Proof. intros. now apply surd_of_right, zero_worth. Qed.

Lemma one_right n : (0 <= n)%Z -> denotes n One 1.
Proof. intros. apply Leaf; try easy. apply one_worth. Qed.

Lemma leaf_right n x u : denotes n x u -> roots_of x = 0%Z -> is_worth (leaf_of x) u.
Proof. destruct 1; cbn; [easy | lia]. Qed.

Lemma is_zero_right n x u : denotes n x u -> is_zero x = true -> u = 0.
Proof.
  intros D [R%Z.eqb_eq Zero]%andb_prop. now apply (is_zero_worth _ _ (leaf_right _ _ _ D R)).
Qed.

Lemma is_one_right n x u : denotes n x u -> is_one x = true -> u = 1.
Proof. now destruct 1. Qed.

Lemma root_right n x : denotes (n - 1) x (radicand n) -> 0 < radicand n ->
  denotes n (root n x) (sqrt (radicand n)).
Proof.
  intros D Positive. pose proof (denotes_roots _ _ _ D).
  apply denotes_equal with (0 + 1 * sqrt (radicand n)); [| ring].
  apply Rooted; auto; [| apply zero_right | apply one_right]; lia.
Qed.

(* The surd is a + b sqrt r for root k, which is no later than root n. *)
Definition has_root n k like := (0 < k <= n)%Z /\ roots_of like = k /\
  denotes (k - 1) (r_of like) (radicand k) /\ 0 < radicand k.

Lemma rooted_parts n x w : denotes n x w -> roots_of x <> 0%Z -> let k := roots_of x in
  has_root n k x /\ exists u v, denotes (k - 1) (a_of x) u /\ denotes (k - 1) (b_of x) v /\
  w = u + v * sqrt (radicand k).
Proof. destruct 1; [easy |]. intros _. split; [easy | now exists u, v]. Qed.

Lemma parts_right n k like x w : has_root n k like -> denotes n x w -> (roots_of x <= k)%Z ->
  exists u v, denotes (k - 1) (first_part x like) u /\ denotes (k - 1) (second_part x like) v /\
  w = u + v * sqrt (radicand k).
Proof.
  intros (K & Like & _) D Earlier. unfold first_part, second_part. rewrite Like.
  case Z.eqb_spec; [intros <-; apply (rooted_parts _ _ _ D); lia | intros].
  exists w, 0. repeat split; [apply (denotes_within _ _ _ _ D) | apply zero_right | ring]; lia.
Qed.

Lemma with_root_right n k like a b u v : has_root n k like ->
  denotes (k - 1) a u -> denotes (k - 1) b v ->
  denotes n (with_root_of like a b) (u + v * sqrt (radicand k)).
Proof.
  intros (K & Like & R & Positive) A B. unfold with_root_of. destruct (is_zero b) eqn:Zero.
  - rewrite (is_zero_right _ _ _ B Zero), Rmult_0_l, Rplus_0_r.
    pose proof (denotes_roots _ _ _ A). apply (denotes_within _ _ _ _ A). lia.
  - rewrite Like. now apply Rooted.
Qed.

Lemma last_roots x y : roots_of (last_of x y) = Z.max (roots_of x) (roots_of y).
Proof. unfold last_of. case Z.ltb_spec; lia. Qed.

Lemma last_has_root n x y u v : denotes n x u -> denotes n y v ->
  roots_of (last_of x y) <> 0%Z -> has_root n (roots_of (last_of x y)) (last_of x y).
Proof. unfold last_of. case Z.ltb; intros X Y N; eapply rooted_parts; eassumption. Qed.

(* A depth is enough if it exceeds the number of roots. *)
Lemma nested_right {A B} (body : _ -> A -> option B) (right : Z -> (A -> option B) -> Prop) :
  (forall n inner, (forall k, (0 < k <= n)%Z -> right (k - 1)%Z inner) -> right n (body inner)) ->
  forall n, (0 <= n)%Z -> right n (nested body (S (Z.to_nat n))).
Proof.
  intros Body. enough (forall depth n, (0 <= n < Z.of_nat depth)%Z -> right n (nested body depth))
    as All by (intros; apply All; lia).
  induction depth; intros n N; [lia |]. apply Body. intros. apply IHdepth. lia.
Qed.

Definition computes (f : R -> R -> R) n code :=
  forall x y u v, denotes n x u -> denotes n y v -> gives n (code (x, y)) (f u v).

Lemma binary_right f body :
  (forall n inner, (forall k, (0 < k <= n)%Z -> computes f (k - 1) inner) ->
     computes f n (body inner)) ->
  forall n, computes f n (fun '(x, y) => nested body (depth_for (last_of x y)) (x, y)).
Proof.
  intros Body n x y u v X Y. pose proof (last_roots x y).
  pose proof (denotes_roots _ _ _ X). pose proof (denotes_roots _ _ _ Y).
  eapply ends_weaken.
  - apply (nested_right _ _ Body); [| apply (denotes_within _ _ _ _ X)
                                    | apply (denotes_within _ _ _ _ Y)]; lia.
  - intros z D. pose proof (denotes_roots _ _ _ D). apply (denotes_within _ _ _ _ D). lia.
Qed.

Theorem sum_right n : computes Rplus n sum.
Proof.
  apply binary_right. clear n. intros n inner Inner x y u v X Y. unfold sum_body, gives.
  destruct (is_zero x) eqn:Zx; [now rewrite (is_zero_right _ _ _ X Zx), Rplus_0_l |].
  destruct (is_zero y) eqn:Zy; [now rewrite (is_zero_right _ _ _ Y Zy), Rplus_0_r |].
  pose proof (last_roots x y).
  pose proof (denotes_roots _ _ _ X). pose proof (denotes_roots _ _ _ Y). case Z.eqb_spec.
  - intros. apply surd_of_right, sum_worth; try apply (leaf_right n); easy || lia.
  - intros Root%(last_has_root _ _ _ _ _ X Y). specialize (Inner _ (proj1 Root)).
    destruct (parts_right _ _ _ _ _ Root X) as (a & b & A & B & ->); [lia |].
    destruct (parts_right _ _ _ _ _ Root Y) as (c & d & C & D & ->); [lia |].
    do 2 call Inner. eapply denotes_equal; [eapply with_root_right; eassumption | ring].
Qed.

Theorem product_right n : computes Rmult n product.
Proof.
  apply binary_right. clear n. intros n inner Inner x y u v X Y. unfold product_body, gives.
  destruct (is_one x) eqn:Ox; [now rewrite (is_one_right _ _ _ X Ox), Rmult_1_l |].
  destruct (is_zero y) eqn:Zy.
  { apply (denotes_equal _ _ _ _ Y). rewrite (is_zero_right _ _ _ Y Zy). ring. }
  destruct (is_one y) eqn:Oy; [now rewrite (is_one_right _ _ _ Y Oy), Rmult_1_r |].
  destruct (is_zero x) eqn:Zx.
  { apply (denotes_equal _ _ _ _ X). rewrite (is_zero_right _ _ _ X Zx). ring. }
  pose proof (last_roots x y). cbn [orb].
  pose proof (denotes_roots _ _ _ X). pose proof (denotes_roots _ _ _ Y). case Z.eqb_spec.
  - intros. apply surd_of_right, product_worth; try apply (leaf_right n); easy || lia.
  - intros Root%(last_has_root _ _ _ _ _ X Y). specialize (Inner _ (proj1 Root)).
    destruct (parts_right _ _ _ _ _ Root X) as (a & b & A & B & ->); [lia |].
    destruct (parts_right _ _ _ _ _ Root Y) as (c & d & C & D & ->); [lia |].
    pose proof Root as (_ & _ & R & Positive). do 5 call Inner. do 2 call sum_right.
    eapply denotes_equal; [eapply with_root_right; eassumption |].
    rewrite <- (sqrt_sqrt _ (Rlt_le _ _ Positive)) at 1. ring.
Qed.

Theorem negated_right n x u : denotes n x u -> gives n (negated x) (- u).
Proof.
  intros X. pose proof (denotes_roots _ _ _ X) as Roots.
  apply ends_weaken with (fun z => denotes (roots_of x) z (- u)).
  2: { intros z D. pose proof (denotes_roots _ _ _ D). apply (denotes_within _ _ _ _ D). lia. }
  apply (nested_right _ (fun n code => forall x u, denotes n x u -> gives n (code x) (- u)));
    [clear | easy | now apply (denotes_within n)].
  intros n inner Inner x w X. unfold negated_body. pose proof (denotes_roots _ _ _ X).
  case Z.eqb_spec.
  - intros. apply surd_of_right, negated_worth, (leaf_right n); easy || lia.
  - intros (Root & u & v & A & B & ->)%(rooted_parts _ _ _ X). specialize (Inner _ (proj1 Root)).
    do 2 call Inner. eapply denotes_equal; [eapply with_root_right; eassumption | ring].
Qed.

(* If the two parts differ in sign, the one with the larger square wins. *)
Lemma sign_of_parts u v r : 0 < r -> sign_of_real (u + v * sqrt r) =
  if (0 <=? sign_of_real u * sign_of_real v)%Z
  then if (sign_of_real u =? 0)%Z then sign_of_real v else sign_of_real u
  else (sign_of_real u * sign_of_real (u * u + - (v * v * r)))%Z.
Proof.
  intros Positive. pose proof (sqrt_lt_R0 _ Positive) as Root.
  replace (v * v * r) with (v * sqrt r * (v * sqrt r))
    by (rewrite <- (sqrt_sqrt r) at 3; lra).
  replace (sign_of_real v) with (sign_of_real (v * sqrt r))
    by (unfold sign_of_real; now rewrite <- (Rcompare_mult_r _ v 0 Root), Rmult_0_l).
  generalize (v * sqrt r). clear. intros w.
  destruct (sign_cases u), (sign_cases w); cbn [Z.mul Z.leb Z.compare Z.eqb];
    destruct (sign_cases (u + w)); try reflexivity; try lra;
    destruct (sign_cases (u * u + - (w * w))); try reflexivity; exfalso; nra.
Qed.

Theorem sign_right n x u : denotes n x u -> ends_with (sign x) (eq (sign_of_real u)).
Proof.
  intros X. pose proof (denotes_roots _ _ _ X) as Roots.
  apply (nested_right _ (fun n code => forall x u, denotes n x u ->
                                       ends_with (code x) (eq (sign_of_real u))));
    [clear | easy | now apply (denotes_within n)].
  intros n inner Inner x w X. unfold sign_body. destruct (is_zero x) eqn:Zero.
  { pose proof (is_zero_right _ _ _ X Zero). cbn. destruct (sign_cases w); easy || lra. }
  revert Zero. unfold is_zero. case Z.eqb_spec.
  - intros Worth%(leaf_right _ _ _ X) Zero. cbn in *.
    assert (N : w <> 0) by (rewrite <- (is_zero_worth _ _ Worth); congruence).
    destruct (is_negative_worth _ _ Worth N) as [If OnlyIf].
    destruct (sign_cases w), number_is_negative; try easy; [now discriminate OnlyIf |].
    specialize (If eq_refl). lra.
  - intros (Root & u & v & A & B & ->)%(rooted_parts _ _ _ X) _.
    destruct Root as (K & _ & R & Positive). specialize (Inner _ K).
    do 2 call Inner. subst. rewrite sign_of_parts by easy. case Z.leb; [easy |].
    do 3 call product_right. call negated_right. call sum_right. call Inner. now subst.
Qed.

End Meaning.

(* A later root changes no earlier surd. *)
Lemma denotes_extended radicand other n x u : denotes radicand n x u ->
  (forall k, (k <= n)%Z -> other k = radicand k) -> forall m, (n <= m)%Z -> denotes other m x u.
Proof.
  induction 1 as [| n k leaf a b r u v K _ A _ B _ R Positive]; intros Same m More;
    [apply Leaf; easy || lia |].
  rewrite <- (Same k) in * by easy.
  apply Rooted; [lia | apply A | apply B | apply R | easy]; try easy; intros; apply Same; lia.
Qed.

End Surds.
